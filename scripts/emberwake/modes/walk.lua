local controls = require "controls"
local dragon = require "dragon"
local flight = require "alula.flight"
local game = require "alula.game"
local input = require "alula.input"
local level = require "alula.level"

local facing = game.tunable("walk_facing", 2.5, { min = 0.2, max = 20 })

local walk = game.tuned(flight.walk, {
  speed = game.tunable("walk_speed", 9, { min = 1, max = 30, unit = "m/s" }),
  response = game.tunable("walk_response", 9, { min = 1, max = 40, unit = "/s" }),
  air_response = game.tunable("walk_air_response", 3.5, { min = 0.2, max = 20, unit = "/s" }),
  turn_rate = game.tunable("walk_turn_rate", 8, { min = 1, max = 12, unit = "rad/s" }),
  jump = game.tunable("jump", 10, { min = 0, max = 30, unit = "m/s" }),
  jump_grace = game.tunable("jump_grace", 0.12, { min = 0, max = 0.5, unit = "s" }),
  gravity = game.tunable("gravity", 20, { min = 2, max = 60, unit = "m/s²" }),
  fall_speed = game.tunable("fall_speed", 16, { min = 2, max = 80, unit = "m/s" }),
  step_height = game.tunable("step_height", 0.6, { min = 0, max = 2, unit = "m" }),
})

---Turns the dragon to go along a heading.
---@param body alula.Body
---@param heading number
---@param pace number from 0 to 1
---@param dt number
---@return alula.FlightReport
local function stride(body, heading, pace, dt)
  local turn = pace > 0 and controls.turn_between(body.yaw, heading) or 0
  return level.move(body, walk.value, {
    forward = pace * math.cos(turn),
    right = -pace * math.sin(turn),
    yaw = turn * facing.value,
    jump = input.pressed "flap",
  }, dt)
end

game.define("mode", "walk", {
  title = "mode.walk",
  view = "walking",
  fly = function(body, dt)
    -- The stick points in the camera's frame.
    local forward, right = controls.move()
    local pace = math.min(1, math.sqrt(forward * forward + right * right))
    return stride(body, dragon.rig.yaw + math.atan2(-right, forward), pace, dt)
  end,
})

game.define("mode", "side_walk", {
  title = "mode.walk",
  view = "side_close",
  fly = function(body, dt)
    local slab, right = assert(dragon.side_on), controls.point()
    local astray = (body.position - slab.position):dot(slab.parts.normal)
    local heading = (slab.parts.right * right - slab.parts.normal * astray):angles()
    return stride(body, heading, math.min(1, math.abs(right) + math.abs(astray)), dt)
  end,
})
