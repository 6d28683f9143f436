-- alula.input, as one pack sees it. scripts/types/input.lua describes each function.
local bindings = require "alula.input.bindings"
local check = require "alula.check"
local definitions = require "alula.script.definitions"

---@param sim alula.Simulation
---@param pack alula.Pack
---@return table
return function(sim, pack)
  ---@param action string
  ---@return alula.Entry
  local function find(action)
    return definitions.get(sim, "action", action, pack)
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
    if not sim.drawing then
      check.fail("input.label differs from one machine to the next, so it can be used only in draw")
    end
    return bindings.label(find(action).value, sim.device, sign or 1)
  end

  return input
end
