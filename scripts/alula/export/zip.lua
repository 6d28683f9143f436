-- Checks a pack, and writes it as a zip.
local Pack = require "alula.packs.pack"
local archive = require "alula.native.archive"
local inspect = require "alula.linter.inspect"
local outputs = require "alula.export.outputs"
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

---@param request alula.Request whose first pack is zipped
---@param folder? string to write into, unless the request names a file
---@return string? path
---@return string? problem
---@return string? first_problem that checking it found
return function(request, folder)
  local report, pack = inspect(request)
  if not pack then return nil, report:summary() .. "; nothing was packed", report.first_problem end
  local files = {}
  for i, key in ipairs(pack:matching(".*")) do
    files[i] = { name = pack:find(key), bytes = assert(pack:read(key)) }
  end
  local name = ("%s-%s.zip"):format(pack.id, version.text(pack.manifest.version))
  local path = request.output or folder and folder .. "/" .. name or name
  local unwritable = outputs.check(path, "output") or check_same_pack(path, pack)
  if unwritable then return nil, unwritable end
  local written, problem = archive.write(path, files)
  return written and path, problem
end
