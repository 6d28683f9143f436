-- alula check PACK [PACK...]
local inspect = require "alula.linter.inspect"

---@param request alula.Request
---@return integer status
return function(request)
  local report, pack = inspect(request)
  print(report:summary())
  return pack and 0 or 1
end
