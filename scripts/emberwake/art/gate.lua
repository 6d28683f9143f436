-- A ring of stone and bronze about the origin, to be flown through along Z.
local colors = require "art.colors"
local quat = require "alula.quat"
local shape = require "art.shape"

local SEGMENTS = 24

-- Of a broken ring: the first and last segment of each piece, and how far it has drifted outward.
local PIECES = { { 5.5, 24.5, 0 }, { 1, 2, 0.9 }, { 2.5, 3.5, 1.9 }, { 4, 5, 0.5 } }

---@class art.GateOptions
---@field radius? number of the opening; 6
---@field thickness? number a seventh of the radius
---@field broken? boolean pieces of it have drifted out of place

---@param options art.GateOptions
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
  local geometry = shape.new()
  for _, piece in ipairs(options.broken and PIECES or { { 0, SEGMENTS, 0 } }) do
    local first, last, adrift = unpack(piece)
    local arc, whole = shape.new(), last - first == SEGMENTS
    local function index(segment, corner)
      return (segment - first) % SEGMENTS * #section + corner % #section + 1
    end
    for segment = first, whole and last - 1 or last do
      local angle = segment / SEGMENTS * 2 * math.pi
      for corner = 0, #section - 1 do
        local out, z, color = unpack(section[corner + 1])
        out = radius + (out + adrift) * thickness
        local a =
          shape.vertex(arc, math.cos(angle) * out, math.sin(angle) * out, z * thickness, color)
        if segment < last then
          shape.triangle(arc, a, index(segment + 1, corner), index(segment + 1, corner + 1))
          shape.triangle(arc, a, index(segment + 1, corner + 1), index(segment, corner + 1))
        end
      end
    end
    for corner = 1, whole and 0 or #section - 2 do
      shape.triangle(arc, index(first, 0), index(first, corner), index(first, corner + 1))
      shape.triangle(arc, index(last, 0), index(last, corner + 1), index(last, corner))
    end
    shape.add(geometry, arc, { rotation = quat.angles(0.06 * adrift) })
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
