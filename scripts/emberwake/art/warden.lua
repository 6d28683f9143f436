-- A warden: a sentinel with a shield of plates in front, and a bare crystal heart behind.
local colors = require "art.colors"
local quat = require "alula.quat"
local sentinel = require "art.sentinel"
local shape = require "art.shape"
local vec3 = require "alula.vec3"

local HEART = { 1.9, 1.2, 0.4 }

local function blade(width, length, color, tip)
  return shape.lathe({
    { 0, -length, tip },
    { width * 0.7, -length * 0.55, colors.times(color, 0.8) },
    { width, 0, color },
    { width * 0.7, length * 0.55, color },
    { 0, length, tip },
  }, 4)
end

---@param options { radius?: number, great?: boolean } 5; a great one wears a crown and a mantle
---@return art.Geometry
---@return alula.Vec3 eye
---@return alula.Vec3 heart
return function(options)
  local radius = options.radius or 5
  local geometry = sentinel { radius = 0.9 }
  for plate = 1, 4 do
    for side = -1, 1, 2 do
      local position = vec3.heading(side * (plate * 0.36 + 0.08)) * 1.2
      local slat = blade(0.25, 1.45 - 0.2 * plate, colors.drift, colors.bronze)
      local rotation = quat.angles(side * plate * 0.36, 0, -side * 0.06 * plate)
      shape.add(geometry, slat, { position = position, rotation = rotation })
    end
  end
  shape.add(geometry, blade(0.3, 0.55, HEART, HEART), { position = { 0, 0, 0.8 } })
  for ray = 1, options.great and 14 or 0 do
    local turn = quat.angles(0, 0, (ray - 0.5) / 7 * math.pi)
    local length = ray % 2 == 0 and 0.6 or 0.4
    local spike = blade(0.13, length, colors.masonry, colors.venom)
    shape.add(geometry, spike, { position = turn:rotate { 0, 1.6 + length, 0 }, rotation = turn })
  end
  local whole = shape.add(shape.new(), geometry, { scale = radius })
  return whole, vec3(0, 0, -0.85 * radius), vec3(0, 0, 1.15 * radius)
end
