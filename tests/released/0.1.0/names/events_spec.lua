-- Makes each of Emberwake's events happen, by moving the dragon to its cause.
local each = require "each"
local names = require "names"
local player = require "emberwake:player"
local test = require "alula.test"

local function has_fields(event)
  for _, data in ipairs(test.events("emberwake:" .. event)) do
    local is_whole = true
    each(names.events[event], function(field)
      is_whole = is_whole and data[field] ~= nil
    end)
    if is_whole then return true end
  end
end

local function wait_for(event, actions)
  test.fly(30, function()
    return not has_fields(event) and (actions or {})
  end)
  assert(has_fields(event), event .. " never came with all of its fields")
end

local function tap(action)
  test.fly(0.05, { ["emberwake:" .. action] = true })
  test.fly(0.05)
end

local function go_to(position, yaw, speed)
  player.body:set { position = position, yaw = yaw or 0, pitch = 0, speed = speed or 0 }
  player.rig:reset()
end

local function hover_at(position, yaw)
  go_to(position, yaw)
  if player.mode ~= "emberwake:hover" then tap "hover" end
  player.rig:look((yaw or 0) - player.rig.yaw)
  test.fly(1.5)
end

local function fly_the_course()
  go_to({ 0, 0, -380 }, 0, 24)
  wait_for "knocked"
  tap "flap"
  go_to { 0, -900, 0 }
  wait_for "returned"

  go_to { 400, 5, 2.8 }
  tap "land"
  wait_for "lit"
  tap "land"

  go_to({ 803, 0, 60 }, 0, 24)
  tap "cruise"
  wait_for "woke"

  hover_at { 1200, 2, 0 }
  tap "use"
  wait_for "released"
end

local function fell_the_warden()
  hover_at({ 1600, 0, -40 }, math.pi)
  wait_for "fired"
  hover_at({ 1600, 0, -40 }, math.pi)
  player.gather(player.body.position, "sway", 30)
  tap "lock"
  wait_for("blocked", { ["emberwake:use"] = true })
  tap "lock"
  hover_at { 1600, 0, 40 }
  tap "lock"
  wait_for("felled", { ["emberwake:use"] = true })
end

test.case("every event comes, with its fields", function()
  test.start "events"
  fly_the_course()
  fell_the_warden()
  wait_for "ending"
  test.start "timed"
  wait_for "finished"
  test.start "timed"
  go_to({ 0, 0, 200 }, 0, 24)
  wait_for "ran_out"
  for event in pairs(names.events) do
    assert(has_fields(event), event .. " never came with all of its fields")
  end
end)
