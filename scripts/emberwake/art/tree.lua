-- A tree that stands on y = 0, with a little trunk below that for sloping ground.
local colors = require "art.colors"
local new_random = require "art.random"
local shape = require "art.shape"

local times = colors.times

local function trunk(height, radius)
  return shape.lathe({
    { 0, -0.5, colors.bark },
    { radius * 1.4, -0.5, times(colors.bark, 0.7) },
    { 0, height * 1.6, colors.bark },
  }, 4)
end

local function pine(height, random)
  local color = colors.mix(colors.needles, colors.grass, random(0, 0.5))
  local profile = { { 0, height * 0.22, times(color, 0.5) } }
  for tier = 0, 2 do
    local radius, y = height * (0.24 - tier * 0.055), height * (0.18 + tier * 0.23)
    profile[#profile + 1] = { radius, y, times(color, 0.95 + tier * 0.1) }
    if tier < 2 then
      profile[#profile + 1] = { radius * 0.4, y + height * 0.26, times(color, 0.65) }
    end
  end
  profile[#profile + 1] = { 0, height, times(color, 1.3) }
  return shape.add(trunk(height * 0.3, height * 0.03), shape.lathe(profile, 6, 0.12, random))
end

local function broadleaf(height, color, random)
  local geometry, turn = trunk(height * 0.55, height * 0.04), random(0, 6)
  for crown = 0, 2 do
    local radius = height * (crown == 0 and 0.32 or random(0.2, 0.25))
    local out, angle = crown == 0 and 0 or height * 0.25, turn + crown * 2.6
    local y = crown == 0 and height * 0.74 or height * random(0.46, 0.58)
    local leaves = shape.lathe({
      { 0, -radius * 0.6, times(color, 0.55) },
      { radius, -radius * 0.3, times(color, 0.75) },
      { radius * 0.8, radius * 0.45, color },
      { 0, radius * 0.8, times(color, 1.08) },
    }, crown == 0 and 7 or 5, 0.17, random)
    shape.add(geometry, leaves, { position = { math.cos(angle) * out, y, math.sin(angle) * out } })
  end
  return geometry
end

---@param options { height?: number, kind?: "pine"|"broadleaf", color?: number[], seed?: number }
---@return art.Geometry
return function(options)
  local random, height = new_random(options.seed), options.height or 8
  if options.kind == "pine" then return pine(height, random) end
  local color = options.color or colors.leaves[math.floor(random(0, #colors.leaves)) + 1]
  return broadleaf(height, color, random)
end
