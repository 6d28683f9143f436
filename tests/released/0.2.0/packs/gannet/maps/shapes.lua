-- Steps and cover that the maps share.
local shapes = {}

---A flat-topped rock with sheer sides, standing on the sea bed.
---@param x number
---@param z number
---@param radius number
---@param height number above the sea
---@return alula.TerrainStep
function shapes.stack(x, z, radius, height)
  return {
    flatten = height,
    at = { x, 0, z },
    radius = radius,
    falloff = 14 + radius / 7,
    roughness = radius * 0.45,
  }
end

---@param x number
---@param z number
---@param count integer
---@return table cover
function shapes.village(x, z, count)
  local cover = { model = "models/cottage.glb", count = count, at = { x, 0, z }, radius = 170 }
  cover.min_height, cover.max_slope, cover.look = 5, 0.3, { second_color = "#ffe0c0" }
  return cover
end

shapes.BOULDERS = {
  model = "assets/models/rock.glb",
  count = 900,
  min_height = -1,
  max_slope = 0.7,
  lean = 1,
  max_scale = 3,
  look = { range = 500 },
}

return shapes
