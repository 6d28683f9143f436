-- alula.text, as one pack sees it. scripts/types/text.lua describes each function.
local check = require "alula.base.check"
local preferences = require "alula.saves.preferences"
local text = require "alula.text.strings"

---@param sim alula.Simulation
---@param pack alula.Pack
---@return table
return function(sim, pack)
  local api = {}

  function api.get(key, values)
    sim:check_drawing("text.get")
    check.value(key, "string", "text.get: the key")
    if values ~= nil then check.value(values, "table", "text.get: the values") end
    return text.fill(sim, pack, text.find(sim, pack, key) or key, values)
  end

  function api.scale()
    sim:check_drawing("text.scale")
    -- A quarter of the screen is half as high, and its text would be too small to read.
    return preferences.get(sim.host.user, "text_size") / 100 * (sim.state.views > 2 and 1.5 or 1)
  end

  return api
end
