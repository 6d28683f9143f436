-- Builds skinned triangles. A point is { at, bones, color }: `bones` maps names to weights, and a
-- name without a side takes that of the half being built.
local skeleton = require "dragon.skeleton"
local vec3 = require "alula.vec3"

---@class tools.Skin the lists of one glTF primitive
local Skin = {}
Skin.__index = Skin

function Skin.new()
  local lists = { positions = {}, colors = {}, joints = {}, weights = {}, indices = {}, known = {} }
  return setmetatable(lists, Skin)
end

---@param text string "#rrggbb"
---@return alula.Vec3 color in linear light
function Skin.color(text)
  local function part(at)
    return ((tonumber(text:sub(at, at + 1), 16) / 255 + 0.055) / 1.055) ^ 2.4
  end
  return vec3(part(2), part(4), part(6))
end

local function mix_bones(a, b, t)
  local bones = {}
  for name, weight in pairs(a) do
    bones[name] = weight * (1 - t)
  end
  for name, weight in pairs(b) do
    bones[name] = (bones[name] or 0) + weight * t
  end
  return bones
end

---A point between two, with the width and height of a tube if they have them.
function Skin.mix(a, b, t)
  local point = { at = a.at:lerp(b.at, t), bones = mix_bones(a.bones, b.bones, t) }
  point.color = a.color and b.color and a.color:lerp(b.color, t)
  if a.width and b.width then
    point.width, point.height =
      a.width + (b.width - a.width) * t, a.height + (b.height - a.height) * t
  end
  return point
end

---@param rows table[] each { place, bones or one bone's name, width, height = width, color = }
---@param color? alula.Vec3 of the rows that have none
---@return fun(t: number): table curve a smooth one through them, from 0 to 1
function Skin.curve(rows, color)
  local points = {}
  for i, row in ipairs(rows) do
    local bones = type(row[2]) == "string" and { [row[2]] = 1 } or row[2]
    points[i] = { at = vec3(row[1]), bones = bones, width = row[3], height = row[4] or row[3] }
    points[i].color = row.color or color
  end
  return function(t)
    local along = math.max(0, math.min(t, 1)) * (#points - 1)
    local i = math.min(math.floor(along) + 1, #points - 1)
    local a, b, s = points[i].at, points[i + 1].at, along - i + 1
    local before = points[i - 1] and points[i - 1].at or a * 2 - b
    local after = points[i + 2] and points[i + 2].at or b * 2 - a
    local point = Skin.mix(points[i], points[i + 1], s)
    local bulge = (a * 2 - before - b) * (1 - s) + (b * 2 - a - after) * s
    point.at = point.at + bulge * (s * (1 - s) / 2)
    return point
  end
end

-- The four strongest, in 255ths that sum to one.
local function influences(bones, side)
  local list, sum = {}, 0
  for name, weight in pairs(bones) do
    local joint = skeleton.by_name[name] or skeleton.by_name[name .. side]
    list[#list + 1] = { joint = joint.index, weight = math.floor(weight * 255 + 0.25) }
  end
  table.sort(list, function(a, b)
    return a.weight > b.weight or a.weight == b.weight and a.joint < b.joint
  end)
  for i = 1, 4 do
    list[i] = list[i] and list[i].weight > 0 and list[i] or { joint = 0, weight = 0 }
    sum = sum + list[i].weight
  end
  list[1].weight = list[1].weight + 255 - sum
  return list
end

function Skin:vertex(point, side)
  self.known[point] = self.known[point] or {}
  local known = self.known[point]
  if known[side] then return known[side] end
  known[side] = #self.positions / 3
  local list, at = influences(point.bones, side), point.at
  if self.warp then at = self.warp(at) end
  for i, axis in ipairs { "x", "y", "z" } do
    table.insert(self.positions, i == 1 and side == ".L" and -at.x or at[axis])
    table.insert(self.colors, math.min(point.color[axis], 1))
  end
  for i = 1, 4 do
    table.insert(self.joints, list[i].joint)
    table.insert(self.weights, list[i].weight)
  end
  return known[side]
end

---Counter-clockwise from outside. While `self.warp` is set, it moves every place.
---While `self.paired` is set, its mirror image is added too.
function Skin:triangle(a, b, c)
  if (b.at - a.at):cross(c.at - a.at):length() < 1e-7 then return end
  for _, point in ipairs { a, b, c } do
    table.insert(self.indices, self:vertex(point, ".R"))
  end
  for _, point in ipairs(self.paired and { a, c, b } or {}) do
    table.insert(self.indices, self:vertex(point, ".L"))
  end
end

---Joins rows of points. Without `closed`, the last of a row is not joined to its first.
function Skin:sheet(rows, closed)
  local width = #rows[1]
  for i = 1, #rows - 1 do
    for k = 1, closed and width or width - 1 do
      local a, b = rows[i][k], rows[i][k % width + 1]
      local c, d = rows[i + 1][k % width + 1], rows[i + 1][k]
      -- The diagonals of a tube's two halves mirror each other.
      if k <= width / 2 then
        a, b, c, d = b, c, d, a
      end
      self:triangle(a, b, c)
      self:triangle(a, c, d)
    end
  end
end

---@param curve fun(t: number): table
---@param options { segments: integer, sides: integer, up: alula.Vector?, paint: function? }
---`paint(color, upness, segment)` gives a vertex's colour; `upness` runs from −1 to 1.
function Skin:tube(curve, options)
  local rows, up = {}, vec3(options.up or { 0, 1, 0 })
  for i = 0, options.segments do
    local t = i / options.segments
    local centre, row = curve(t), {}
    local along = (curve(t + 0.01).at - curve(t - 0.01).at):normalized()
    local across = along:cross(up):normalized()
    up = across:cross(along)
    for k = 1, options.sides do
      local angle = (k - 1) / options.sides * 2 * math.pi
      local out = up * (math.cos(angle) * centre.height) + across * (math.sin(angle) * centre.width)
      local color = options.paint and options.paint(centre.color, math.cos(angle), i)
        or centre.color
      row[k] = { at = centre.at + out, bones = centre.bones, color = color }
    end
    rows[i + 1] = row
  end
  self:sheet(rows, true)
end

---A horn, claw or spine through the places, which tapers to a point.
---@param options table `bones`, `width` and `color`; optionally `height`, `up`, and the colour of its `tip`
function Skin:spike(places, options)
  local rows = {}
  for i, at in ipairs(places) do
    local t = (i - 1) / (#places - 1)
    local taper = (1 - t) ^ 0.8
    rows[i] =
      { at, options.bones, options.width * taper, (options.height or options.width) * taper }
    rows[i].color = options.color:lerp(options.tip or options.color, t)
  end
  local segments = #places == 2 and 1 or #places
  self:tube(Skin.curve(rows), { segments = segments, sides = 4, up = options.up })
end

return Skin
