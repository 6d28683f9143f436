-- A burr of thorns, whose outline says "keep off" even as a silhouette.
local colors = require "art.colors"
local new_random = require "art.random"
local quat = require "alula.quat"
local shape = require "art.shape"

local GOLDEN_ANGLE = 2.399963

---@param options { radius?: number, seed?: number } to the tips; 3
---@return art.Geometry
return function(options)
  local radius, random, dark = options.radius or 3, new_random(options.seed), colors.dark
  local heart = radius * 0.42
  local geometry = shape.lathe({
    { 0, -heart, dark },
    { heart * 0.9, -heart / 2, dark },
    { heart * 0.9, heart / 2, dark },
    { 0, heart, dark },
  }, 6, 0.15, random)
  local thorn = shape.lathe({
    { 0, 0.1, dark },
    { 0.16, 0.3, dark },
    { 0.06, 0.62, colors.mix(dark, colors.venom, 0.3) },
    { 0, 1, colors.venom },
  }, 4)
  local COUNT = 22
  for i = 1, COUNT do
    local rotation = quat.angles(i * GOLDEN_ANGLE, math.acos(1 - (2 * i - 1) / COUNT))
    shape.add(geometry, thorn, { rotation = rotation, scale = radius * random(0.75, 1) })
  end
  return geometry
end
