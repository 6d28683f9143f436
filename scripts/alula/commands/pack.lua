-- alula pack DIR [PACK...] [-o FILE.zip]
local archive = require "alula.native.archive"
local inspect = require "alula.linter.inspect"
local runner = require "alula.app.runner"
local version = require "alula.base.version"

---@param request alula.Request
---@return integer status
return function(request)
  local report, pack = inspect(request)
  if not pack then return runner.fail(report:summary() .. "; nothing was packed") end
  local files = {}
  for i, key in ipairs(pack:matching(".*")) do
    files[i] = { name = pack:find(key), bytes = assert(pack:read(key)) }
  end
  local path = request.output or ("%s-%s.zip"):format(pack.id, version.text(pack.manifest.version))
  local written, problem = archive.write(path, files)
  if not written then return runner.fail(problem) end
  print(path)
  return 0
end
