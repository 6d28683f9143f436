-- Functions that their pack lets others wrap.
local guard = require "alula.script.guard"

---@param inner function
---@param arguments table
---@param finished boolean
---@param ... any
---@return any ...
local function result_or_inner(inner, arguments, finished, ...)
  if finished then return ... end
  return inner(unpack(arguments, 1, arguments.n))
end

---The last wrap in load order is outermost. One that fails is passed over.
---@param sim alula.Simulation
---@param name string
---@param base function
---@return function
return function(sim, name, base)
  local wraps_used, count, chain = nil, 0, base
  return function(...)
    local wraps = sim.code:index().wraps[name]
    if wraps ~= wraps_used or (wraps and #wraps ~= count) then
      wraps_used, count, chain = wraps, wraps and #wraps or 0, base
      for _, wrap in ipairs(wraps or {}) do
        local inner = chain
        chain = function(...)
          return result_or_inner(
            inner,
            { n = select("#", ...), ... },
            guard.call(sim.code, wrap.value, inner, ...)
          )
        end
      end
    end
    return chain(...)
  end
end
