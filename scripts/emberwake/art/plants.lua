-- The plants of art/flora.lua as meshes to scatter, and as "far_NAME", a few triangles for the
-- distance. Each is made when it is first wanted.
local flora = require "art.flora"
local graphics = require "alula.graphics"
local shape = require "art.shape"

---Two pyramids, as wide and as coloured as the plant is at its widest, its foot and its top.
---@param geometry art.Geometry
---@return art.Geometry
local function outline(geometry)
  local at, tints = geometry.vertices, geometry.colors
  local top, widest, radius = 1, 1, 0
  for i = 1, #at, 3 do
    local out = math.sqrt(at[i] ^ 2 + at[i + 2] ^ 2)
    if at[i + 1] > at[top + 1] then top = i end
    if out > radius then
      widest, radius = i, out
    end
  end
  local middle, y = { unpack(tints, widest, widest + 2) }, at[widest + 1]
  local tip = { unpack(tints, top, top + 2) }
  return shape.lathe(
    { { 0, 0.35 * y - 1, middle }, { radius, y, middle }, { 0, at[top + 1], tip } },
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
