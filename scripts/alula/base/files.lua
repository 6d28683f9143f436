local system = require "alula.native.system"

local files = {}

---The engine's paths have forward slashes on every system.
---@param path string as the player or the system gave it
---@return string
function files.with_slashes(path)
  return system.name == "windows" and (path:gsub("\\", "/")) or path
end

---@param path string
---@return string? bytes
---@return string? problem
function files.read(path)
  local file, problem = io.open(path, "rb")
  if not file then return nil, problem end
  local bytes, reason = file:read("*a")
  file:close()
  return bytes, reason and path .. ": " .. reason
end

return files
