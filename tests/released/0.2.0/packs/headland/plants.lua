-- Meshes to scatter. Each stands on y = 0.
local graphics = require "alula.graphics"

---Adds rings round the Y axis, each as { height, radius, brightness }, joined by rough sides.
---@param lists {vertices: number[], colors: number[], indices: integer[]}
---@param sides integer
---@param color number[]
---@param rings number[][]
---@param shift? number[] along x and z
local function add_lump(lists, sides, color, rings, shift)
  local x, z = unpack(shift or { 0, 0 })
  for row, ring in ipairs(rings) do
    local first = #lists.vertices / 3
    for side = 1, sides do
      local angle = (side + row / 2) / sides * 2 * math.pi
      local radius = ring[2] * (0.85 + 0.3 * math.random())
      for axis, at in ipairs { x + radius * math.cos(angle), ring[1], z - radius * math.sin(angle) } do
        table.insert(lists.vertices, at)
        table.insert(lists.colors, color[axis] * ring[3])
      end
      local a, b = first + side, first + side % sides + 1
      local below = row > 1 and rings[row - 1][2] > 0 and { a - sides, b - sides, a } or {}
      local above = row > 1 and ring[2] > 0 and { b - sides, b, a } or {}
      for _, index in ipairs(below) do
        table.insert(lists.indices, index)
      end
      for _, index in ipairs(above) do
        table.insert(lists.indices, index)
      end
    end
  end
end

---@param lumps table[] each holds the arguments of add_lump
---@return alula.Mesh
local function mesh_of(lumps)
  local lists = { vertices = {}, colors = {}, indices = {} }
  for _, lump in ipairs(lumps) do
    add_lump(lists, unpack(lump))
  end
  return graphics.mesh(lists)
end

local BARK, NEEDLES, LEAVES = { 0.4, 0.3, 0.26 }, { 0.25, 0.46, 0.33 }, { 0.5, 0.62, 0.28 }

return {
  pine = mesh_of {
    { 4, BARK, { { -1, 0.45, 0.8 }, { 4, 0.3, 0.7 } } },
    { 7, NEEDLES, { { 3.4, 0, 0.5 }, { 2.4, 3.1, 0.95 }, { 9, 0, 0.6 } } },
    { 6, NEEDLES, { { 6.2, 0, 0.5 }, { 5.4, 2.4, 1.05 }, { 11.5, 0, 0.75 } } },
    { 5, NEEDLES, { { 8.6, 1.6, 1.1 }, { 14, 0, 1.15 } } },
  },
  far_pine = mesh_of { { 4, NEEDLES, { { 1.5, 3.3, 0.75 }, { 14, 0, 1.15 } } } },
  oak = mesh_of {
    { 4, BARK, { { -1, 0.6, 0.8 }, { 5, 0.3, 0.9 } } },
    {
      6,
      LEAVES,
      { { 3.8, 0, 0.5 }, { 5, 3.4, 0.7 }, { 7.6, 3.5, 1 }, { 9.6, 1.8, 1.1 }, { 10, 0, 1.15 } },
    },
    {
      5,
      LEAVES,
      { { 2.8, 0, 0.5 }, { 3.8, 2.2, 0.7 }, { 5.8, 2, 1 }, { 6.8, 0, 1.1 } },
      { 2.8, 1 },
    },
  },
  far_oak = mesh_of { { 5, LEAVES, { { 1.5, 0, 0.5 }, { 6.5, 4.2, 0.9 }, { 10, 0, 1.1 } } } },
  boulder = mesh_of {
    { 5, { 0.62, 0.56, 0.54 }, { { -0.6, 1.4, 0.8 }, { 0.9, 1.1, 1 }, { 1.3, 0, 1.05 } } },
  },
}
