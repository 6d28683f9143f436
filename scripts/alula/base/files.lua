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

---Writes a file whole or not at all, and makes its folder if that is missing.
---@param path string with at least one slash
---@param bytes string
---@return true? written
---@return string? problem
function files.write(path, bytes)
  local made, problem = system.make_folder(path:match("^(.*)/"))
  if not made then return nil, problem end
  return system.replace(path, bytes)
end

---Compares the text alone, so resolve both paths first.
---@param path string
---@param folder string
---@return boolean whether the path is that folder, or lies below it
function files.is_within(path, folder)
  return (path .. "/"):sub(1, #folder + 1) == folder .. "/"
end

return files
