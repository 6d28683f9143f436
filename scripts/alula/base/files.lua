local files = {}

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
