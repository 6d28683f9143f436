-- A ruined wall that stands on y = 0, and runs along X.
local lay = require "art.masonry"
local new_random = require "art.random"
local shape = require "art.shape"

---@class art.WallOptions
---@field length? number 20
---@field height? number 7
---@field thickness? number 1.6
---@field ruin? number the share of its height that may have fallen; 0.6
---@field seed? number

---@param options art.WallOptions
---@return art.Geometry
return function(options)
  local random, geometry = new_random(options.seed), shape.new()
  local length, height = options.length or 20, options.height or 7
  local thickness, ruin, phase = options.thickness or 1.6, options.ruin or 0.6, random(0, 6)
  local courses = math.min(math.ceil(height / 1.4), 10)
  local course_height = height / courses
  local stones = math.min(math.ceil(length / course_height / 2.2), 24)
  local stone = length / stones

  for course = 0, courses do
    -- Every other course starts with half a stone. The lowest is the footing, under the ground.
    for start = -(course % 2) / 2, stones - 0.5 do
      local left, right = math.max(start, 0) * stone, math.min(start + 1, stones) * stone
      local x = (left + right - length) / 2
      local standing = 1 - ruin * (0.5 + 0.5 * math.sin(x / length * 7 + phase))
      if course <= standing * courses + 0.5 then
        local size = { right - left + 0.1 * course_height, course_height, thickness }
        lay(geometry, size, { position = { x, (course - 0.5) * course_height, 0 } }, random)
      end
    end
  end
  return geometry
end
