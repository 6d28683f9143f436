-- The parts of an object that collides exactly as it is drawn.
local graphics = require "alula.graphics"

local solid = {}

---@class emberwake.Parts
---@field colliders alula.ColliderOptions[]
---@field looks {mesh: alula.Mesh, material: alula.Material?, range: number?}[]

---@param parts emberwake.Parts
---@param mesh alula.Mesh
---@param options {material: alula.Material?, range: number?}
function solid.add_look(parts, mesh, options)
  table.insert(parts.looks, { mesh = mesh, material = options.material, range = options.range })
end

---@param parts emberwake.Parts
---@param geometry art.Geometry
---@param options {surface: alula.Surface?, material: alula.Material?}
function solid.add(parts, geometry, options)
  if #geometry.indices == 0 then return end
  solid.add_look(parts, graphics.mesh(geometry), { material = options.material })
  table.insert(parts.colliders, {
    shape = "mesh",
    vertices = geometry.vertices,
    indices = geometry.indices,
    surface = options.surface,
  })
end

---@param geometry art.Geometry
---@param options? {surface: alula.Surface?, material: alula.Material?}
---@return emberwake.Parts|table
function solid.of(geometry, options)
  local parts = { colliders = {}, looks = {} }
  solid.add(parts, geometry, options or {})
  return parts
end

---@param object alula.Object
---@param alpha number
function solid.draw(object, alpha)
  local position, rotation = object:pose(alpha)
  for _, look in ipairs(object.parts.looks) do
    graphics.draw(
      look.mesh,
      { position = position, rotation = rotation, material = look.material, range = look.range }
    )
  end
end

return solid
