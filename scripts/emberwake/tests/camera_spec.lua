-- Watches the camera in every tick of every level: it must not cut, or be in or beyond a wall.
local autopilot = require "tests.autopilot"
local course = require "course"
local game = require "alula.game"
local level = require "alula.level"
local pilot = require "tests.pilot"
local player = require "player"
local progress = require "progress"
local test = require "alula.test"
local vec3 = require "alula.vec3"

-- In one tick. The rig closes in at up to 60 m/s on top of the dragon's own speed.
local LONGEST_MOVE_IN, WIDEST_TURN = 1.5, math.rad(10)
-- The rig lets things a metre wide pass in front of it, and flies round a wall within half a second.
local THIN, MOST_TICKS_HIDDEN = 1, 66
-- The boom starts above the dragon, so a low wall between the two does not shut the camera out.
local HIGHEST_PIVOT = 10

---@param from alula.Vec3
---@param to alula.Vec3
---@return boolean
local function is_walled_off(from, to)
  local hit, up = level.world:sweep(from, to), player.rig.up
  if not hit then return false end
  local way, right = (to - from):normalized() * THIN, player.rig.forward:cross(up)
  for eighth = 0, 3 do
    local side = (right * math.cos(eighth * math.pi / 4) + up * math.sin(eighth * math.pi / 4))
      * THIN
    local a, b = hit.point + side, hit.point - side
    if not (level.world:sweep(a - way, a + way) or level.world:sweep(b - way, b + way)) then
      return false
    end
  end
  return true
end

---@return fun() look call it in each tick
---@return string[] faults
local function new_watch()
  local faults, last, hidden, returns = {}, nil, 0, nil
  ---@param what string
  local function fault(what)
    table.insert(faults, ("%.2f s: %s, at %s"):format(level.time, what, player.rig.position))
  end
  return function()
    local eye, anchor, forward = player.rig.position, player.body.position, player.rig.forward
    if level.world:nearest(eye, 0.2) then fault "it is in a wall" end
    local roof = level.world:sweep(anchor, anchor + { 0, HIGHEST_PIVOT, 0 }, 0.3)
    local above = anchor + { 0, HIGHEST_PIVOT * (roof and roof.fraction or 1), 0 }
    hidden = is_walled_off(eye, anchor) and is_walled_off(eye, above) and hidden + 1 or 0
    if hidden == MOST_TICKS_HIDDEN then fault "it stays beyond a wall" end
    -- The game cuts on purpose when it puts the dragon back at a beacon.
    if last and last.anchor:distance(anchor) < 5 and returns == #test.events "returned" then
      local closer = last.eye:distance(last.anchor) - eye:distance(anchor)
      if math.abs(closer) > LONGEST_MOVE_IN then fault(("it cuts by %.1f m"):format(closer)) end
      if last.forward:distance(forward) > WIDEST_TURN then fault "it cuts to another angle" end
      if level.world:sweep(last.eye, eye) then fault "it goes through a wall" end
    end
    if last then returns = last.returns end
    last = { eye = eye, anchor = anchor, forward = forward, returns = #test.events "returned" }
  end,
    faults
end

---@param faults string[]
local function expect_none(faults)
  assert(
    not faults[1],
    #faults .. " faults: " .. table.concat(faults, "; ", 1, math.min(#faults, 6))
  )
end

for _, name in ipairs(progress.CAMPAIGN) do
  test.case("the camera follows the autopilot through " .. name, function()
    local look, faults = new_watch()
    local decide = pilot.paced(autopilot.decide)
    game.emit("begin", { level = name, trial = true })
    test.fly(0.01)
    test.fly(360, function(seconds)
      look()
      return not course.state.outcome and decide(seconds)
    end)
    assert(course.state.outcome, "the autopilot did not finish")
    test.fly(8, look)
    expect_none(faults)
  end)
end

for _, name in ipairs(level.names()) do
  if name ~= "emberwake:title" and name:find("^emberwake:") then
    test.case("the camera follows random input in " .. name, function()
      test.start(name)
      -- Left to itself, a random pilot spends its time in empty sky.
      for visit = 1, 12 do
        local yaw, look, faults = visit * 2.4, new_watch()
        local objects = level.all()
        local target = objects[1 + visit * 37 % #objects].position
        local position = target - vec3.heading(yaw, -0.2) * 40
        if not level.world:nearest(position, 8) and not course.state.outcome then
          player.body:set { position = position, yaw = yaw, pitch = -0.2, speed = 30 }
          player.rig:reset()
          test.fly(0.01)
        end
        local mash = test.masher(visit)
        test.fly(5, function(seconds)
          look()
          return mash(seconds)
        end)
        expect_none(faults)
      end
    end)
  end
end
