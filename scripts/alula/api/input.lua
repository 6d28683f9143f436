-- alula.input, as one pack sees it. scripts/types/input.lua describes each function.
local actions = require "alula.sim.actions"
local bindings = require "alula.input.bindings"
local check = require "alula.base.check"
local definitions = require "alula.script.definitions"
local devices = require "alula.native.devices"
local labels = require "alula.input.labels"
local preferences = require "alula.saves.preferences"

---@param sim alula.Simulation
---@param pack alula.Pack
---@return table
return function(sim, pack)
  ---@param action string
  ---@return alula.Entry
  local function find(action)
    return definitions.get(sim.code, "action", action, pack)
  end

  local input = {}

  function input.value(action)
    return sim.input.values[find(action).name] or 0
  end

  function input.down(action)
    return math.abs(input.value(action)) >= bindings.DOWN_AT
  end

  function input.pressed(action)
    return sim.input.pressed[find(action).name] == true
  end

  function input.travel(action)
    return sim.input.travel[find(action).name] or 0
  end

  function input.label(action, sign)
    sim:check_drawing("input.label")
    sign = check.value(sign or 1, "number", "input.label: the sign")
    return labels.of_action(actions.in_use(sim, find(action)), sim.host.in_hand, sign)
  end

  function input.rumble(strength, seconds)
    strength = math.max(0, math.min(1, check.value(strength, "number", "input.rumble: strength")))
    seconds = math.max(0, math.min(5, check.value(seconds, "number", "input.rumble: seconds")))
    local in_hand = sim.host.in_hand
    if not sim.host:is_heard() or labels.GROUP[in_hand.device] == "keys" then return end
    devices.rumble(in_hand.id, strength * preferences.get(sim.host.user, "rumble") / 100, seconds)
  end

  return input
end
