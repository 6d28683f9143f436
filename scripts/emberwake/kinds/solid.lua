-- The parts of an object that collides exactly as it is drawn.
local graphics = require "alula.graphics"
local level = require "alula.level"
local materials = require "art.materials"

local solid = {}

---@class emberwake.Parts
---@field colliders alula.ColliderOptions[]
---@field looks {mesh: alula.Mesh, material: alula.Material?, range: number?, rotation: alula.Quat?}[]

---@param parts emberwake.Parts
---@param mesh alula.Mesh
---@param options {material: alula.Material?, range: number?}
function solid.add_look(parts, mesh, options)
  table.insert(parts.looks, { mesh = mesh, material = options.material, range = options.range })
end

---@param parts emberwake.Parts
---@param geometry art.Geometry
---@param options {surface: alula.Surface?, material: alula.Material?, hull: art.Geometry?}
function solid.add(parts, geometry, options)
  if #geometry.indices == 0 then return end
  solid.add_look(
    parts,
    graphics.mesh(geometry),
    { material = options.material or materials.weathered }
  )
  local hull = options.hull or geometry
  table.insert(parts.colliders, {
    shape = "mesh",
    vertices = hull.vertices,
    indices = hull.indices,
    surface = options.surface,
  })
end

---@param geometry art.Geometry
---@param options? {surface: alula.Surface?, material: alula.Material?, hull: art.Geometry?}
---@return emberwake.Parts|table
function solid.of(geometry, options)
  local parts = { colliders = {}, looks = {} }
  solid.add(parts, geometry, options or {})
  return parts
end

-- Options that change where an object is or what it does, but never its shape.
local NOT_SHAPE = {
  id = 1,
  position = 1,
  rotation = 1,
  yaw = 1,
  pitch = 1,
  roll = 1,
  hint = 1,
  says = 1,
  formerly = 1,
}
local MOST_REMEMBERED = 100

---@param options table
---@return string
local function shape_key(options)
  local words = {}
  for name, value in pairs(options) do
    if not NOT_SHAPE[name] and type(value) ~= "function" then
      table.insert(
        words,
        name .. "=" .. (type(value) == "table" and shape_key(value) or tostring(value))
      )
    end
  end
  return "{" .. table.concat(words, " ") .. "}"
end

---Builds each shape once in a level: objects that look alike share a draw call, and a restart is
---quick.
---@param build fun(options: table): table which must not read the position or rotation
---@return fun(options: table): table
function solid.remember(build)
  local built, count, built_for = {}, 0, nil
  return function(options)
    if built_for ~= level.name or count > MOST_REMEMBERED then
      built, count, built_for = {}, 0, level.name
    end
    local key = shape_key(options)
    if not built[key] then
      built[key], count = build(options), count + 1
    end
    return built[key]
  end
end

-- Filled afresh for each mesh, since there are hundreds in a frame.
local drawn = {}

---@param object alula.Object
---@param alpha number
---@param glow? number
function solid.draw_glowing(object, alpha, glow)
  local position, rotation = object:pose(alpha)
  drawn.position, drawn.glow = position, glow
  for _, look in ipairs(object.parts.looks) do
    drawn.rotation = look.rotation and rotation * look.rotation or rotation
    drawn.material, drawn.range = look.material, look.range
    graphics.draw(look.mesh, drawn)
  end
end

---@param object alula.Object
---@param alpha number
function solid.draw(object, alpha)
  solid.draw_glowing(object, alpha)
end

return solid
