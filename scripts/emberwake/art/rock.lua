-- A boulder, partly sunk in y = 0.
local colors = require "art.colors"
local new_random = require "art.random"
local shape = require "art.shape"

---@param options { radius?: number, seed?: number }
---@return art.Geometry
return function(options)
  local radius, random = options.radius or 1.5, new_random(options.seed)
  local height = radius * random(0.7, 1.2)
  return shape.lathe({
    { 0, -radius * 0.6, colors.deep_rock },
    { radius, -radius * 0.1, colors.mix(colors.boulder, colors.moss, 0.5) },
    { radius * 0.7, height * 0.75, colors.boulder },
    { 0, height, colors.boulder },
  }, 5, 0.25, random)
end
