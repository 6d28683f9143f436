-- The plants of art/flora.lua as meshes to scatter, and as "far_NAME", a few triangles for the
-- distance. Each is made when it is first wanted.
local flora = require "art.flora"
local graphics = require "alula.graphics"
local shape = require "art.shape"

---Two pyramids, as wide and as tall as the plant, and of its mean colour.
---@param geometry art.Geometry
---@return art.Geometry
local function outline(geometry)
  local at, tints = geometry.vertices, geometry.colors
  local top, widest, radius, mean = 1, 1, 0, { 0, 0, 0 }
  for i = 1, #at, 3 do
    local out = math.sqrt(at[i] ^ 2 + at[i + 2] ^ 2)
    if at[i + 1] > at[top + 1] then top = i end
    for part = 1, 3 do
      mean[part] = mean[part] + tints[i + part - 1] * 3 / #at
    end
    if out > radius then
      widest, radius = i, out
    end
  end
  local y = at[widest + 1]
  return shape.lathe(
    { { 0, 0.35 * y - 1, mean }, { radius, y, mean }, { 0, at[top + 1], mean } },
    4
  )
end

---@type table<string, alula.Mesh>
return setmetatable({}, {
  __index = function(meshes, name)
    local near = name:match "^far_(.*)"
    meshes[name] = graphics.mesh(near and outline(flora[near]()) or flora[name]())
    return meshes[name]
  end,
})
