-- Builds geometry out of closed parts. The result serves both graphics.mesh and a mesh collider.
local colors = require "art.colors"
local quat = require "alula.quat"

local shape = {}

local cos, sin, TURN = math.cos, math.sin, 2 * math.pi

---@class art.Geometry: alula.Geometry
---@field indices integer[]
---@field colors number[]

---@class art.Placement
---@field position? alula.Vector
---@field rotation? alula.Rotation
---@field scale? number

---@return art.Geometry
function shape.new()
  return { vertices = {}, indices = {}, colors = {} }
end

---@param geometry art.Geometry
---@param x number
---@param y number
---@param z number
---@param color number[]
---@return integer index
function shape.vertex(geometry, x, y, z, color)
  local vertices, tints = geometry.vertices, geometry.colors
  local n = #vertices
  vertices[n + 1], vertices[n + 2], vertices[n + 3] = x, y, z
  tints[n + 1], tints[n + 2], tints[n + 3] = color[1], color[2], color[3]
  return n / 3 + 1
end

---@param geometry art.Geometry
---@param a integer counter-clockwise, seen from outside
---@param b integer
---@param c integer
function shape.triangle(geometry, a, b, c)
  local indices = geometry.indices
  local n = #indices
  indices[n + 1], indices[n + 2], indices[n + 3] = a, b, c
end

local vertex, triangle = shape.vertex, shape.triangle

---Stretches a skin over rings of points, from a bottom tip to a top tip. `point` is asked for ring
---0 and ring `rings + 1`, which are the tips, and for each side of the rings between. Seen from the
---top, a ring runs counter-clockwise: x = cos(angle), z = -sin(angle).
---@param geometry art.Geometry
---@param rings integer
---@param sides integer
---@param point fun(ring: integer, angle: number, side: integer): number, number, number, number[]
function shape.loft(geometry, rings, sides, point)
  local bottom = vertex(geometry, point(0, 0, 1))
  for ring = 1, rings do
    for side = 1, sides do
      vertex(geometry, point(ring, side / sides * TURN, side))
    end
  end
  local top = vertex(geometry, point(rings + 1, 0, 1))
  for side = 1, sides do
    local a, b = bottom + side, bottom + side % sides + 1
    triangle(geometry, bottom, b, a)
    for _ = 2, rings do
      triangle(geometry, a, b, b + sides)
      triangle(geometry, a, b + sides, a + sides)
      a, b = a + sides, b + sides
    end
    triangle(geometry, a, b, top)
  end
end

---Turns a profile about Y. Its first and last rows are the tips, on the axis.
---@param profile [number, number, number[]][] rows of radius, height and colour, from the bottom up
---@param sides integer
---@param rough? number how far points stray, as a share of the radius
---@param random? fun(low: number, high: number): number needed with `rough`
---@return art.Geometry
function shape.lathe(profile, sides, rough, random)
  local geometry = shape.new()
  shape.loft(geometry, #profile - 2, sides, function(ring, angle)
    local radius, y, color = unpack(profile[ring + 1])
    if rough and random then
      angle = angle + random(-rough, rough) * 6 / sides
      y = y + random(-rough, rough) * radius * 0.5
      radius = radius * (1 + random(-rough, rough))
      color = colors.times(color, 1 + random(-rough, rough) * 0.4)
    end
    return cos(angle) * radius, y, -sin(angle) * radius, color
  end)
  return geometry
end

---A hewn block about its centre, a little darker at its foot.
---@param size number[] its full extents
---@param color number[]
---@param random fun(low: number, high: number): number
---@return art.Geometry
function shape.block(size, color, random)
  local geometry = shape.new()
  local chip = math.min(size[1], size[2], size[3]) * 0.06
  for corner = 0, 7 do
    local x, y, z = corner % 2 - 0.5, math.floor(corner / 2) % 2 - 0.5, math.floor(corner / 4) - 0.5
    local tint = colors.times(color, 0.95 + y * 0.1)
    x, z = x * (size[1] - random(0, 2 * chip)), z * (size[3] - random(0, 2 * chip))
    vertex(geometry, x, y * size[2], z, tint)
  end
  for a, b, c, d in ("1573 2486 1265 3784 1342 5687"):gmatch "(.)(.)(.)(.) ?" do
    triangle(geometry, a + 0, b + 0, c + 0)
    triangle(geometry, a + 0, c + 0, d + 0)
  end
  return geometry
end

---Adds a copy of `part` to `geometry`.
---@param geometry art.Geometry
---@param part art.Geometry
---@param placement? art.Placement
---@return art.Geometry geometry
function shape.add(geometry, part, placement)
  placement = placement or {}
  local at, scale = placement.position or { 0, 0, 0 }, placement.scale or 1
  local px, py, pz = at.x or at[1], at.y or at[2], at.z or at[3]
  local rotation = quat(placement.rotation)
  local xx, xy, xz = rotation:rotate({ scale, 0, 0 }):unpack()
  local yx, yy, yz = rotation:rotate({ 0, scale, 0 }):unpack()
  local zx, zy, zz = rotation:rotate({ 0, 0, scale }):unpack()

  local vertices, tints, indices = geometry.vertices, geometry.colors, geometry.indices
  local from, from_tints, from_indices = part.vertices, part.colors, part.indices
  local n, count = #vertices, #indices
  for i = 1, #from, 3 do
    local x, y, z, to = from[i], from[i + 1], from[i + 2], n + i
    vertices[to] = px + xx * x + yx * y + zx * z
    vertices[to + 1] = py + xy * x + yy * y + zy * z
    vertices[to + 2] = pz + xz * x + yz * y + zz * z
    tints[to], tints[to + 1], tints[to + 2] = from_tints[i], from_tints[i + 1], from_tints[i + 2]
  end
  local first = n / 3
  for i = 1, #from_indices do
    indices[count + i] = first + from_indices[i]
  end
  return geometry
end

return shape
