-- What grows and stands on a terrain.
local models = require "models"

local cover = {}

---@class kit.CoverItem: alula.ScatterOptions
---@field model string|alula.Model|alula.Mesh
---@field look? table the options of `scatter:draw`
---@field solid? {radius: number, height: number} of each one's collider

---@alias kit.LandParts {land: alula.Terrain, colliders: table[], cover: table[]}

-- What an item has beside the options of a scatter.
local OWN = { model = true, solid = true, look = true }

---Call it from a kind's `build`.
---@param game alula.game
---@param parts kit.LandParts
---@param item kit.CoverItem
---@param offset? alula.Vec3 from the object's frame to the world's
function cover.add(game, parts, item, offset)
  assert(type(item) == "table" and item.model, "each item of `cover` needs a model")
  local where = {}
  for key, value in pairs(item) do
    where[key] = not OWN[key] and value or nil
  end
  local scatter = parts.land:scatter(where)
  table.insert(parts.cover, { scatter, models.find(game, item.model), item.look })
  if not item.solid then return end
  local collider = scatter:collider(item.solid)
  collider.position, collider.surface = offset, "slick"
  table.insert(parts.colliders, collider)
end

---@param parts kit.LandParts
function cover.draw(parts)
  for _, item in ipairs(parts.cover) do
    item[1]:draw(item[2], item[3])
  end
end

return cover
