local check = require "alula.base.check"
local order = require "alula.base.order"

---Gives a table read-only fields that are computed when read. Any other missing key is an error.
---@generic T
---@param t T
---@param what string
---@param getters table<string, fun(): any>
---@return T
return function(t, what, getters)
  local function refuse_arithmetic()
    check.fail("%s is not a number%s", what, getters.value and "; use its .value" or "")
  end
  return setmetatable(t, {
    __metatable = what,
    __add = refuse_arithmetic,
    __sub = refuse_arithmetic,
    __mul = refuse_arithmetic,
    __div = refuse_arithmetic,
    __index = function(_, key)
      local getter = getters[key]
      if getter then return getter() end
      local names = order.keys(t)
      for name in order.pairs(getters) do
        table.insert(names, name)
      end
      check.fail("%s has no '%s'%s", what, key, check.suggest(tostring(key), names))
    end,
    __newindex = function(_, key)
      check.fail("cannot set '%s' of %s", key, what)
    end,
  })
end
