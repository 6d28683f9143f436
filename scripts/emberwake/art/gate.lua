-- A ring of stone and bronze about the origin, to be flown through along Z.
local colors = require "art.colors"
local quat = require "alula.quat"
local shape = require "art.shape"

local SEGMENTS = 24

---@param options { radius?: number, thickness?: number } of the opening, 6; and of the ring, a seventh
---@return art.Geometry
return function(options)
  local radius = options.radius or 6
  local thickness = options.thickness or radius / 7
  -- Its cross-section: outward, along Z, and the colour.
  ---@type any[][]
  local section = {
    { 0, -0.2, colors.inlay },
    { 0.02, -0.22, colors.bronze },
    { 0.3, -0.5, colors.bronze },
    { 0.32, -0.5, colors.masonry },
    { 1, -0.3, colors.masonry },
    { 1, 0.3, colors.masonry },
    { 0.32, 0.5, colors.masonry },
    { 0.3, 0.5, colors.bronze },
    { 0.02, 0.22, colors.bronze },
    { 0, 0.2, colors.inlay },
  }
  local geometry, count = shape.new(), #section
  local function index(segment, corner)
    return segment % SEGMENTS * count + corner % count + 1
  end
  for segment = 0, SEGMENTS - 1 do
    local angle = segment / SEGMENTS * 2 * math.pi
    for corner = 0, count - 1 do
      local out, z, color = unpack(section[corner + 1])
      out = radius + out * thickness
      local a =
        shape.vertex(geometry, math.cos(angle) * out, math.sin(angle) * out, z * thickness, color)
      shape.triangle(geometry, a, index(segment + 1, corner), index(segment + 1, corner + 1))
      shape.triangle(geometry, a, index(segment + 1, corner + 1), index(segment, corner + 1))
    end
  end

  local point = shape.lathe({
    { 0, radius + thickness * 0.2, colors.masonry },
    { thickness * 0.8, radius + thickness * 0.9, colors.masonry },
    { thickness * 0.55, radius + thickness * 1.5, colors.masonry },
    { thickness * 0.54, radius + thickness * 1.52, colors.inlay },
    { 0, radius + thickness * 2.8, colors.inlay },
  }, 4)
  for quarter = 0, 3 do
    shape.add(geometry, point, { rotation = quat.angles(0, 0, quarter * math.pi / 2) })
  end
  return geometry
end
