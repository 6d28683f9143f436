-- Turns the player's actions into steering and looking.
local game = require "alula.game"
local input = require "alula.input"

local controls = {}

local sensitivity =
  game.tunable("mouse_sensitivity", 0.0022, { min = 0.0002, max = 0.02, unit = "rad/count" })
local look_rate = game.tunable("look_rate", 2.6, { min = 0.5, max = 8, unit = "rad/s" })
local mouse_response = game.tunable("mouse_response", 12, { min = 1, max = 60, unit = "/s" })
local mouse_reach = game.tunable("mouse_reach", 0.9, { min = 0.1, max = 3, unit = "rad" })
local invert_pitch = game.tunable("invert_pitch", false)

---The turn that the mouse has asked for and the wings have not made yet.
local owed = game.state("steering", { aim_left = 0, aim_up = 0 })

---@param value number
---@param limit number
---@return number
function controls.clamp(value, limit)
  return math.max(-limit, math.min(limit, value))
end

---@param action "aim_left"|"aim_up"
---@param turn_rate number
---@param dt number
---@return number
local function aim_axis(action, turn_rate, dt)
  local angle = owed[action] + input.travel(action) * sensitivity.value
  angle = controls.clamp(angle, mouse_reach.value)
  local axis = controls.clamp(angle * mouse_response.value / turn_rate, 1)
  owed[action] = math.abs(angle) < 1e-5 and 0 or angle - axis * turn_rate * dt
  return axis + input.value(action)
end

---@param turn_rate number
---@param dt number
---@return number yaw
---@return number pitch
function controls.steer(turn_rate, dt)
  local pitch = input.value "pitch" * (invert_pitch.value and -1 or 1)
  return input.value "turn" + aim_axis("aim_left", turn_rate, dt),
    pitch + aim_axis("aim_up", turn_rate, dt)
end

---@param dt number
---@return number left radians in this tick
---@return number up
function controls.look(dt)
  local by_mouse, by_stick = sensitivity.value, look_rate.value * dt
  return input.travel "aim_left" * by_mouse + input.value "aim_left" * by_stick,
    input.travel "aim_up" * by_mouse + input.value "aim_up" * by_stick
end

---@return number forward
---@return number right
---@return number up
function controls.move()
  return -input.value "pitch", -input.value "turn", input.value "flap" - input.value "brake"
end

---@param from number
---@param to number
---@return number radians the short way round
function controls.turn_between(from, to)
  return (to - from + math.pi) % (2 * math.pi) - math.pi
end

return controls
