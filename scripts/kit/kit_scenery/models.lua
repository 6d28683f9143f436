-- Finds the model that a kind's option names.
local model = require "alula.model"

---@param game alula.game
---@param name string
---@return string name the same if it is stock or names its pack, and otherwise the game's
local function asset_name(game, name)
  return (name:find ":" or name:find "^assets/") and name or game.id .. ":" .. name
end

---@param game alula.game
---@param given string|alula.Model|alula.Mesh
---@return alula.Model|alula.Mesh
local function find(game, given)
  if type(given) ~= "string" then return given end
  return assert(model.load(asset_name(game, given)))
end

return { asset_name = asset_name, find = find }
