-- alula pack DIR [PACK...] [-o FILE.zip]
local Pack = require "alula.packs.pack"
local archive = require "alula.native.archive"
local inspect = require "alula.linter.inspect"
local outputs = require "alula.commands.outputs"
local runner = require "alula.app.runner"
local system = require "alula.native.system"
local version = require "alula.base.version"

---@param path string
---@param pack alula.Pack
---@return string? problem if a zip of anything else is there
local function check_same_pack(path, pack)
  if (system.size(path) or 0) == 0 then return end
  local earlier = Pack.open(path)
  if earlier and earlier.id == pack.id then return end
  return ("cannot write %s: the zip that is there does not hold %s; choose another name"):format(
    path,
    pack.id
  )
end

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
  local unwritable = outputs.check(path, "output") or check_same_pack(path, pack)
  if unwritable then return runner.fail(unwritable) end
  local written, problem = archive.write(path, files)
  if not written then return runner.fail(problem) end
  print(path)
  return 0
end
