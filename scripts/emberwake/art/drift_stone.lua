-- The look of a physics prism: the same outline in XY and depth along Z, with bevelled ends.
local colors = require "art.colors"
local new_random = require "art.random"
local shape = require "art.shape"

local COURSES = 6

local function turn(a, b, c)
  return (b[1] - a[1]) * (c[2] - a[2]) - (b[2] - a[2]) * (c[1] - a[1])
end

local function counter_clockwise(outline)
  local points, area = {}, 0
  for i = 1, #outline, 2 do
    local x, y, last = outline[i], outline[i + 1], points[#points]
    if not last or last[1] ~= x or last[2] ~= y then points[#points + 1] = { x, y } end
  end
  if points[1][1] == points[#points][1] and points[1][2] == points[#points][2] then
    points[#points] = nil
  end
  for i = 2, #points - 1 do
    area = area + turn(points[1], points[i], points[i + 1])
  end
  for i = 1, area < 0 and math.floor(#points / 2) or 0 do
    points[i], points[#points + 1 - i] = points[#points + 1 - i], points[i]
  end
  return points
end

-- More points along the long sides, to carry the pattern.
local function subdivide(corners)
  local points = {}
  for i, from in ipairs(corners) do
    local to = corners[i % #corners + 1]
    local dx, dy = to[1] - from[1], to[2] - from[2]
    local steps = #corners > 16 and 1
      or 2 * math.min(math.ceil(math.sqrt(dx * dx + dy * dy) / 6), 4)
    for step = 0, steps - 1 do
      points[#points + 1] = { from[1] + dx * step / steps, from[2] + dy * step / steps }
    end
  end
  return points
end

local function is_ear(points, left, a, b, c)
  a, b, c = points[a], points[b], points[c]
  for _, index in ipairs(left) do
    local p = points[index]
    local inside = turn(a, b, p) >= 0 and turn(b, c, p) >= 0 and turn(c, a, p) >= 0
    if inside and p ~= a and p ~= b and p ~= c then return false end
  end
  return turn(a, b, c) > 1e-9
end

-- Cuts off one corner at a time, which serves any outline that does not cross itself.
local function each_triangle(points, visit)
  local left = {}
  for i = 1, #points do
    left[i] = i
  end
  while #left >= 3 do
    for i = 1, #left do
      local a, b, c = left[(i - 2) % #left + 1], left[i], left[i % #left + 1]
      if i == #left or is_ear(points, left, a, b, c) then
        visit(a, b, c)
        table.remove(left, i)
        break
      end
    end
  end
end

local function inward(points, i)
  local before, after = points[(i - 2) % #points + 1], points[i % #points + 1]
  local x, y = before[2] - after[2], after[1] - before[1]
  local length = math.max(math.sqrt(x * x + y * y), 1e-9)
  return x / length, y / length
end

---@param options { outline: number[], depth: number, color?: number[], carved?: boolean, seed?: number }
---A carved one has a glowing border on its front
---@return art.Geometry
return function(options)
  local points, random = subdivide(counter_clockwise(options.outline)), new_random(options.seed)
  local half, color = options.depth / 2, options.color or colors.drift
  local bevel = math.min(half * 0.2, 0.35)
  local pale, deep = colors.times(color, 1.25), colors.mix(color, colors.deep_rock, 0.8)
  -- Its place along Z, which joint it follows, how far it is drawn in, and its colour.
  local rings, joint = { { -half, 0, bevel, deep } }, math.min(0.25, half / 40)
  for course = 0, COURSES - 1 do
    local foot, tall = (half - bevel) * (2 * course / COURSES - 1), 2 * (half - bevel) / COURSES
    local middle, tint =
      course == COURSES / 2, colors.mix(deep, pale, 0.25 + course / 9 + course % 2 * 0.15)
    table.insert(rings, { foot, course, bevel / 2, middle and colors.inlay or deep })
    table.insert(rings, { foot + joint, course, 0, tint })
    table.insert(rings, { foot + tall - joint, course + 1, 0, tint })
  end
  table.insert(rings, { half, 0, bevel, pale })
  if options.carved then
    for i, tint in ipairs { pale, colors.inlay, colors.inlay, deep } do
      table.insert(rings, { half - 0.08 * i, 0, 1.6 + 0.12 * i * i, tint })
    end
  end
  local geometry, count = shape.new(), #points
  for r, ring in ipairs(rings) do
    for i, point in ipairs(points) do
      local x, y = inward(points, i)
      local z = ring[1]
        + (ring[2] % COURSES == 0 and 0 or 0.05 * half * ((i + ring[2]) % 2 * 2 - 1))
      local tint = colors.times(ring[4], r == #rings and 1 or random(0.82, 1))
      local a = shape.vertex(geometry, point[1] + x * ring[3], point[2] + y * ring[3], z, tint)
      local b = a - i + i % count + 1
      if r > 1 then
        shape.triangle(geometry, a - count, b - count, b)
        shape.triangle(geometry, a - count, b, a)
      end
    end
  end
  local front = (#rings - 1) * count
  each_triangle(points, function(a, b, c)
    shape.triangle(geometry, c, b, a)
    shape.triangle(geometry, front + a, front + b, front + c)
  end)
  return geometry
end
