-- A long floating wall, smooth enough to ride, on a keel of rock and under battlements.
local colors = require "art.colors"
local curve = require "art.curve"
local lay = require "art.masonry"
local new_random = require "art.random"
local quat = require "alula.quat"
local shape = require "art.shape"
local tower = require "art.tower"

local COURSES, SPACING, TURRET_EVERY = 6, 6, 14

---@class art.RampartOptions
---@field points? alula.Vector[] along the middle of its height
---@field height? number 28
---@field thickness? number 7
---@field seed? number

---@param options art.RampartOptions
---@return art.Geometry
---@return art.Geometry hull the same without its joints, which is far cheaper to ride
return function(options)
  local random = new_random(options.seed)
  local top, out = (options.height or 28) / 2, (options.thickness or 7) / 2
  local stations = curve.stations(options.points or { { 0, 0, 0 }, { 0, 0, -60 } }, SPACING)

  local plain = {}
  local geometry = curve.sweep(stations, function(index)
    local keel = top + random(5, 9) + 9 * math.abs(math.sin(index * 0.45))
    local rows = {
      { 0, -keel, colors.deep_rock },
      { out * random(0.7, 1), -top - random(2, 4), colors.strata[2] },
    }
    for course = 0, COURSES - 1 do
      local color = colors.mix(colors.old_masonry, colors.masonry, course / 9 + random(0, 0.5))
      if random(0, 1) < 0.1 then color = colors.mix(color, colors.moss, 0.5) end
      local foot, tall = top * (2 * course / COURSES - 1), 2 * top / COURSES
      local face, joint = out + random(-0.07, 0.07), colors.times(color, 0.6)
      table.insert(rows, { out - 0.15, foot, course == COURSES / 2 and colors.inlay or joint })
      table.insert(rows, { face, foot + 0.3, color })
      table.insert(rows, { face, foot + tall - 0.3, color })
    end
    table.insert(rows, { out, top, colors.roof })
    table.insert(rows, { 0, top, colors.moss })
    plain[index] = { rows[1], rows[2], { out, -top, colors.masonry }, rows[#rows - 1], rows[#rows] }
    return rows
  end)
  local hull = curve.sweep(stations, function(index)
    return plain[index]
  end)

  local crest = shape.new()
  local turret = tower { height = 20, radius = out * 0.75, seed = options.seed }
  for i = 2, #stations - 1 do
    local placement = { position = stations[i].position + { 0, top + 1, 0 } }
    placement.rotation = quat.angles(stations[i].yaw)
    if i % TURRET_EVERY == 2 then
      shape.add(crest, turret, placement)
    elseif random(0, 1) < 0.85 then
      lay(crest, { 2 * out, random(2.5, 4), SPACING / 2 }, placement, random)
    end
  end
  return shape.add(geometry, crest), shape.add(hull, crest)
end
