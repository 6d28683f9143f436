local flock = require "alula.flock"
local player = require "emberwake:player"
local test = require "alula.test"

---How far a follower of a still leader strays across and upward, in three seconds.
local function span_of(motion)
  local swarm = flock.new { follow = "snap", fade_in = 0 }
  local id, across, up = swarm:add { slot = { 0, 0, 0 }, motion = motion }, 0, 0
  for _ = 1, 300 do
    swarm:step({ position = { 0, 0, 0 } }, 0.01)
    local at = swarm:position(id)
    across, up = math.max(across, at.x), math.max(up, at.y)
  end
  return { across, up, 0 }
end

test.case("each motion has its own shape", function()
  test.near(span_of "fireflies:eight", { 0.3, 0.15, 0 }, 0.01)
  test.near(span_of "fireflies:hop", { 0, 0.8, 0 }, 0.01)
end)

test.case("gathered embers surround the dragon, where the V would trail below it", function()
  test.start "meadow"
  test.fly(4)
  test.equal(player.embers:count(), 32)
  local above = 0
  for _, id in ipairs(player.embers:ids()) do
    if player.embers:position(id).y > player.body.position.y + 1 then above = above + 1 end
  end
  assert(above >= 10, above .. " are above it")
end)
