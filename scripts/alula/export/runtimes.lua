-- A runtime is a folder with a self-contained program for one system, its libraries, the engine's
-- files and the licences. `./dev package` builds them.
local files = require "alula.base.files"
local system = require "alula.native.system"

local runtimes = {}

---@class alula.Runtime
---@field system string
---@field folder string
---@field program string its name in the folder

local PROGRAMS = { linux = "alula", windows = "alula.exe" }

local MISSING = [[
there is no runtime for %s. Alula's packages include one. In a checkout, build it with ./dev package.
Or copy the folder runtimes/%s from another Alula %s to one of these places, or name it with --runtime:
  %s]]

---@param target string
---@param folder string
---@return alula.Runtime?
---@return string? problem
local function open(target, folder)
  local version = files.read(folder .. "/data/version.txt")
  if not version or system.kind(folder .. "/" .. PROGRAMS[target]) ~= "file" then
    local message = "%s is not a runtime for %s, which has %s and data/version.txt"
    return nil, message:format(folder, target, PROGRAMS[target])
  end
  version = version:match("%S*")
  if version ~= system.version then
    local message = "the runtime in %s is of Alula %s, but this is %s; replace it"
    return nil, message:format(folder, version, system.version)
  end
  return { system = target, folder = folder, program = PROGRAMS[target] }
end

---@param target string
---@param request alula.Request
---@return alula.Runtime?
---@return string? problem
function runtimes.find(target, request)
  if not PROGRAMS[target] then return nil, "export needs --target linux or --target windows" end
  if request.runtime then return open(target, request.runtime) end
  local places = {}
  for i, parent in ipairs { request.user_dir, system.stock, system.program_folder } do
    places[i] = ("%s/runtimes/%s"):format(parent, target)
    if system.kind(places[i]) then return open(target, places[i]) end
  end
  -- build/windows/alula.exe shares those of build/alula.
  local shared = ("%s/../runtimes/%s"):format(system.program_folder, target)
  if system.kind(shared) then return open(target, shared) end
  return nil, MISSING:format(target, target, system.version, table.concat(places, "\n  "))
end

return runtimes
