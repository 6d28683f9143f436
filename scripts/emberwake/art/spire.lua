-- A needle of layered rock. It rises from y = 0 and tapers to a point below, so it can also float.
local colors = require "art.colors"
local new_random = require "art.random"
local shape = require "art.shape"

---@param options { height?: number, radius?: number, seed?: number } 40 m by 6
---@return art.Geometry
return function(options)
  local random = new_random(options.seed)
  local height, radius = options.height or 40, options.radius or 6
  local profile = {
    { 0, -radius * 2.2, colors.deep_rock },
    { radius * 0.6, -radius, colors.mix(colors.strata[2], colors.deep_rock, 0.6) },
  }
  local LAYERS = 6
  for layer = 0, LAYERS - 1 do
    local width = radius * (1 - 0.62 * layer / LAYERS) * random(0.88, 1.08)
    local color = colors.strata[layer % #colors.strata + 1]
    profile[#profile + 1] = { width, height * layer / LAYERS, colors.times(color, 0.85) }
    profile[#profile + 1] = { width * 0.93, height * (layer + 0.85) / LAYERS, color }
  end
  profile[#profile + 1] = { radius * 0.42, height * 0.985, colors.moss }
  profile[#profile + 1] = { 0, height, colors.grass }
  return shape.lathe(profile, 8, 0.12, random)
end
