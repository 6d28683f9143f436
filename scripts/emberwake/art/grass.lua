-- Tufts and flowers for the island of the same options. These are single blades, to be drawn with
-- materials.grass and not collided with.
local colors = require "art.colors"
local new_ground = require "art.ground"
local new_random = require "art.random"
local shape = require "art.shape"

local PETALS = { colors.hex "#fff2d9", colors.hex "#ffc94d", colors.hex "#e6a8ff" }

---@param options art.DressingOptions
---@return art.Geometry
return function(options)
  local ground, random = new_ground(options), new_random((options.seed or 1) + 0.75)
  local geometry = shape.new()
  local uvs, normals = {}, {}
  geometry.uvs, geometry.normals = uvs, normals

  -- Its u is how freely it sways. It faces up, so that it is lit like the turf it grows from.
  local function point(x, y, z, color, u)
    local index = shape.vertex(geometry, x, y, z, color)
    uvs[index * 2 - 1], uvs[index * 2] = u, 0
    normals[index * 3 - 2], normals[index * 3 - 1], normals[index * 3] = 0, 1, 0
    return index
  end

  local drift_x, drift_z, flowers
  for tuft = 0, math.min(ground.radius * 7 * (options.density or 1), 2000) do
    local angle = random(0, 2 * math.pi)
    -- They grow in drifts of six.
    if tuft % 6 == 0 then
      local out = math.max(ground.extent(angle) * 0.93 - 2, 0) * math.sqrt(random(0, 1))
      drift_x, drift_z = math.cos(angle) * out, -math.sin(angle) * out
      flowers = random(0, 1) < 0.35 and PETALS[math.floor(random(1, 4))]
    end
    local x, z = drift_x + random(-1.5, 1.5), drift_z + random(-1.5, 1.5)
    local y, patch = ground.height(x, z) - 0.15, ground.patch(x, z)
    local root =
      colors.mix(colors.grass, patch > 0 and colors.moss or colors.dry_grass, math.abs(patch))
    local tip = flowers or colors.mix(root, colors.dry_grass, 0.7)
    for blade = 1, 3 do
      local dx, dz = math.cos(angle + blade * 2.1) * 0.14, math.sin(angle + blade * 2.1) * 0.14
      local a = point(x + dx + dz, y, z + dz - dx, root, 0)
      local b = point(x + dx - dz, y, z + dz + dx, root, 0)
      local c = point(x + dx * 3, y + random(0.55, 0.95), z + dz * 3, tip, 1)
      shape.triangle(geometry, a, b, c)
      shape.triangle(geometry, b, a, c)
    end
  end
  return geometry
end
