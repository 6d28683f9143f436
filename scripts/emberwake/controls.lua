-- Turns the player's actions into steering and looking.
local game = require "alula.game"
local input = require "alula.input"

local controls = {}

local sensitivity =
  game.setting("sensitivity", 100, { min = 20, max = 300, step = 10, unit = "%", tab = "controls" })
local invert_pitch = game.setting("invert_pitch", false, { tab = "controls" })
local INVERT_LOOK = {
  aim_up = game.setting("invert_look_y", false, { tab = "controls" }),
  aim_left = game.setting("invert_look_x", false, { tab = "controls" }),
}

local mouse_gain =
  game.tunable("mouse_sensitivity", 0.0022, { min = 0.0002, max = 0.02, unit = "rad/count" })
local look_rate = game.tunable("look_rate", 2.6, { min = 0.5, max = 8, unit = "rad/s" })
local mouse_response = game.tunable("mouse_response", 12, { min = 1, max = 60, unit = "/s" })
local mouse_reach = game.tunable("mouse_reach", 0.9, { min = 0.1, max = 3, unit = "rad" })

---The turn that the mouse has asked for and the wings have not made yet.
local owed = game.state("steering", { aim_left = 0, aim_up = 0 })

---@param value number
---@param limit number
---@return number
function controls.clamp(value, limit)
  return math.max(-limit, math.min(limit, value))
end

---@param action "aim_left"|"aim_up"
---@return number mouse radians in this tick
---@return number stick from −1 to 1
local function read_aim(action)
  local sign = INVERT_LOOK[action].value and -1 or 1
  return input.travel(action) * mouse_gain.value * sensitivity.value / 100 * sign,
    input.value(action) * sign
end

---@param action "aim_left"|"aim_up"
---@param turn_rate number
---@param dt number
---@return number
local function aim_axis(action, turn_rate, dt)
  local mouse, stick = read_aim(action)
  local angle = controls.clamp(owed[action] + mouse, mouse_reach.value)
  local axis = controls.clamp(angle * mouse_response.value / turn_rate, 1)
  owed[action] = math.abs(angle) < 1e-5 and 0 or angle - axis * turn_rate * dt
  return axis + stick
end

---@return 1|-1 sign of the action `pitch` that raises the nose
function controls.climb_sign()
  return invert_pitch.value and -1 or 1
end

---The keys, sticks and mouse as a flight input's axes, with the player's settings. Once a tick.
---@param turn_rate number of the mode, in radians a second
---@param dt number
---@return number yaw
---@return number pitch
function controls.steer(turn_rate, dt)
  local pitch = input.value "pitch" * controls.climb_sign()
  return input.value "turn" + aim_axis("aim_left", turn_rate, dt),
    pitch + aim_axis("aim_up", turn_rate, dt)
end

---@param dt number
---@return number left radians in this tick
---@return number up
function controls.look(dt)
  local by_stick = look_rate.value * dt * sensitivity.value / 100
  local mouse_left, stick_left = read_aim "aim_left"
  local mouse_up, stick_up = read_aim "aim_up"
  return mouse_left + stick_left * by_stick, mouse_up + stick_up * by_stick
end

---@return number forward
---@return number right
---@return number up
function controls.move()
  return -input.value "pitch", -input.value "turn", input.value "flap" - input.value "brake"
end

---Where the keys or either stick point on the screen.
---@return number right
---@return number up
function controls.point()
  return -input.value "turn" - input.value "aim_left", input.value "aim_up" - input.value "pitch"
end

---@param from number
---@param to number
---@return number radians the short way round
function controls.turn_between(from, to)
  return (to - from + math.pi) % (2 * math.pi) - math.pi
end

return controls
