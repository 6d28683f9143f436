-- alula pack DIR [PACK...] [-o FILE.zip]
local runner = require "alula.app.runner"
local write_zip = require "alula.export.zip"

---@param request alula.Request
---@return integer status
return function(request)
  local path, problem = write_zip(request)
  if not path then return runner.fail(problem) end
  print(path)
  return 0
end
