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
  local wraps_used, chain = nil, base
  return function(...)
    local wraps = sim:index().wraps[name]
    if wraps ~= wraps_used then
      wraps_used, chain = wraps, base
      for _, wrap in ipairs(wraps or {}) do
        local inner = chain
        chain = function(...)
          return result_or_inner(
            inner,
            { n = select("#", ...), ... },
            guard.call(sim, wrap.value, inner, ...)
          )
        end
      end
    end
    return chain(...)
  end
end
