-- Turns a player's actions into steering and looking. It reads the actions `turn`, `pitch`,
-- `aim_left` and `aim_up`, which the game defines.
local input = require "alula.input"

---@param value number
---@param limit number
---@return number
local function clamp(value, limit)
  return math.max(-limit, math.min(limit, value))
end

---@param game alula.game
---@return kit.Steering
return function(game)
  ---@class kit.Steering
  local steering = { clamp = clamp }

  local percent = { min = 20, max = 300, step = 10, unit = "%", tab = "controls" }
  local sensitivity = game.setting("sensitivity", 100, percent)
  local invert_pitch = game.setting("invert_pitch", false, { tab = "controls" })
  local invert_look = {
    aim_up = game.setting("invert_look_y", false, { tab = "controls" }),
    aim_left = game.setting("invert_look_x", false, { tab = "controls" }),
  }

  local mouse_gain =
    game.tunable("mouse_sensitivity", 0.0022, { min = 0.0002, max = 0.02, unit = "rad/count" })
  local look_rate = game.tunable("look_rate", 2.6, { min = 0.5, max = 8, unit = "rad/s" })
  local mouse_response = game.tunable("mouse_response", 12, { min = 1, max = 60, unit = "/s" })
  local mouse_reach = game.tunable("mouse_reach", 0.9, { min = 0.1, max = 3, unit = "rad" })

  local NAMES = {}
  for _, action in ipairs { "turn", "pitch", "aim_left", "aim_up" } do
    NAMES[action] = game.id .. ":" .. action
  end

  ---@param player kit.Player
  ---@param action "aim_left"|"aim_up"
  ---@return number mouse radians in this tick
  ---@return number stick from −1 to 1
  local function read_aim(player, action)
    local hands, sign = input.player(player.number), invert_look[action].value and -1 or 1
    return hands.travel(NAMES[action]) * mouse_gain.value * sensitivity.value / 100 * sign,
      hands.value(NAMES[action]) * sign
  end

  ---@param player kit.Player
  ---@param action "aim_left"|"aim_up"
  ---@param turn_rate number
  ---@param dt number
  ---@return number mouse as an axis
  ---@return number stick
  local function aim_axis(player, action, turn_rate, dt)
    local mouse, stick = read_aim(player, action)
    local angle = clamp(player.mouse_turn[action] + mouse, mouse_reach.value)
    local axis = clamp(angle * mouse_response.value / turn_rate, 1)
    player.mouse_turn[action] = math.abs(angle) < 1e-5 and 0 or angle - axis * turn_rate * dt
    return axis, stick
  end

  ---@return 1|-1 sign of the action `pitch` that raises the nose
  function steering.climb_sign()
    return invert_pitch.value and -1 or 1
  end

  ---The keys, sticks and mouse as a flight input's axes, with the settings applied. Once a tick.
  ---@param player kit.Player
  ---@param turn_rate number of the mode, in radians a second
  ---@param dt number
  ---@return number yaw
  ---@return number pitch
  function steering.steer(player, turn_rate, dt)
    local hands = input.player(player.number)
    local mouse_left, stick_left = aim_axis(player, "aim_left", turn_rate, dt)
    local mouse_up, stick_up = aim_axis(player, "aim_up", turn_rate, dt)
    -- Pushing any key or stick forward dives, as the pitch action does.
    local pitch = (hands.value(NAMES.pitch) - stick_up) * steering.climb_sign()
    return hands.value(NAMES.turn) + (mouse_left + stick_left), pitch + mouse_up
  end

  ---@param player kit.Player
  ---@param dt number
  ---@return number left radians in this tick
  ---@return number up
  function steering.look(player, dt)
    local by_stick = look_rate.value * dt * sensitivity.value / 100
    local mouse_left, stick_left = read_aim(player, "aim_left")
    local mouse_up, stick_up = read_aim(player, "aim_up")
    return mouse_left + stick_left * by_stick, mouse_up + stick_up * by_stick
  end

  ---@param from number
  ---@param to number
  ---@return number radians the short way round
  function steering.turn_between(from, to)
    return (to - from + math.pi) % (2 * math.pi) - math.pi
  end

  return steering
end
