-- Functions that their pack lets others wrap.
local guard = require "alula.script.guard"
local schemas = require "alula.api.schemas"

---@param code alula.Code
---@param wrap alula.Entry
---@param inner function
---@param checker fun(value: any): any
---@return function
local function wrap_round(code, wrap, inner, checker)
  -- A result that the wrap only passes on is not checked. The empty table equals no real result.
  local inner_result = {}

  ---@param ... any
  ---@return any ...
  local function note_result(...)
    inner_result = ...
    return ...
  end

  ---@param ... any
  ---@return any ...
  local function noted_inner(...)
    return note_result(inner(...))
  end

  ---@param arguments table
  ---@param finished boolean
  ---@param ... any
  ---@return any first
  ---@return any ...
  local function conclude(arguments, finished, ...)
    if finished and rawequal((...), inner_result) then return ... end
    if finished then
      local fits, first = schemas.accept(code, checker, (...), wrap.origin, wrap.value)
      if fits and rawequal(first, (...)) then return ... end
      if fits then return first, select(2, ...) end
    end
    return inner(unpack(arguments, 1, arguments.n))
  end

  return function(...)
    return conclude({ n = select("#", ...), ... }, guard.call(code, wrap.value, noted_inner, ...))
  end
end

---The last wrap in load order is outermost. One that fails, or whose result does not fit, is passed
---over.
---@param code alula.Code
---@param name string
---@param base function
---@param returns? alula.Wanted
---@return function
return function(code, name, base, returns)
  local what = "what a wrap of " .. name .. " returns"
  local checker = schemas.checker(returns or function(value)
    if value ~= value then error(what .. " must not be NaN", 0) end
  end, what)
  local wraps_used, count, chain = nil, 0, base
  return function(...)
    local wraps = code:index().wraps[name]
    if wraps ~= wraps_used or (wraps and #wraps ~= count) then
      wraps_used, count, chain = wraps, wraps and #wraps or 0, base
      for _, wrap in ipairs(wraps or {}) do
        chain = wrap_round(code, wrap, chain, checker)
      end
    end
    return chain(...)
  end
end
