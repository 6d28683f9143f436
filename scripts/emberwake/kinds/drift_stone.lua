-- A floating slab that the player can shape. Its collider holds its shape, so that is what is drawn.
local drift_stone = require "art.drift_stone"
local game = require "alula.game"
local graphics = require "alula.graphics"
local materials = require "art.materials"
local quat = require "alula.quat"

-- A prism's outline lies in XY. This lays it flat, so that its y runs along −Z.
local FLAT = quat.angles(0, -math.pi / 2)

---@param stone alula.Object
---@return alula.Mesh
local function mesh_of(stone)
  local outline, cache = assert(stone.collider.outline), stone.parts.cache
  local key = table.concat(outline, " ")
  if cache.key ~= key then
    cache.key, cache.mesh =
      key, graphics.mesh(drift_stone { outline = outline, depth = stone.options.height })
  end
  return cache.mesh
end

game.define("kind", "drift_stone", {
  options = { outline = { -9, -3, 0, -5, 9, -3, 9, 3, 0, 5, -9, 3 }, height = 14 },
  build = function(options)
    local prism =
      { shape = "prism", outline = options.outline, depth = options.height, rotation = FLAT }
    return { colliders = { prism }, cache = {} }
  end,
  draw = function(stone, alpha)
    local position, rotation = stone:pose(alpha)
    graphics.draw(mesh_of(stone), {
      position = position,
      rotation = rotation * FLAT,
      scale = stone.collider.scale,
      material = materials.polished,
    })
  end,
})
