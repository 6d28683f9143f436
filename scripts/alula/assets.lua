-- Where C modules get their files. A running game replaces the reader with one confined to packs.
local files = require "alula.files"
local system = require "alula.native.system"

local assets = {}

---Reads a file by its path, or else from the stock content.
---@param name string
---@param beside? string the asset that refers to this one
---@return string? bytes
---@return string name_or_problem
function assets.read(name, beside)
  local path = beside and (beside:match("^.*/") or "") .. name or name
  local stock = system.stock .. "/" .. name
  local is_stock = not system.kind(path) and system.kind(stock)
  local bytes, problem = files.read(is_stock and stock or path)
  return bytes, problem or is_stock and name or path
end

return assets
