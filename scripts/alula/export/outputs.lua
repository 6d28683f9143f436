-- The files that commands are told to write. A slip on the command line must not cost anyone a file.
local system = require "alula.native.system"

local outputs = {}

---@class alula.FileType
---@field name string
---@field start string a pattern that its first bytes match

---@type table<string, alula.FileType>
local TYPES = {
  record = { name = "a recording", start = "^[\239\187\191]*alula recording %d" },
  screenshot = { name = "a PNG picture", start = "^\137PNG" },
  output = { name = "a zip", start = "^PK" },
}

---@param path string
---@param type alula.FileType
---@return string? problem
local function check(path, type)
  local kind, folder = system.kind(path), path:match("^(.*[/\\])") or "."
  if kind == "folder" then return "it is a folder" end
  if system.kind(folder) ~= "folder" then return "there is no folder " .. folder end
  if kind and kind ~= "file" then return "it is not an ordinary file" end
  if not kind then return end
  local file, problem = io.open(path, "rb")
  if not file then return problem end
  local start = file:read(32)
  file:close()
  if start and not start:find(type.start) then
    return ("a file of that name is there, and it is not %s; choose another name"):format(type.name)
  end
end

---Only an empty file, or one of the same type, may be replaced.
---@param path string
---@param option "record"|"screenshot"|"output" the one that named it
---@return string? problem
function outputs.check(path, option)
  local problem = check(path, TYPES[option])
  return problem and ("cannot write %s to %s: %s"):format(TYPES[option].name, path, problem)
end

---@param request alula.Request
---@return string? problem with its recording or its screenshot
function outputs.check_request(request)
  if request.record and request.record == request.screenshot then
    return "--record and --screenshot name the same file"
  end
  return request.record and outputs.check(request.record, "record")
    or request.screenshot and outputs.check(request.screenshot, "screenshot")
end

return outputs
