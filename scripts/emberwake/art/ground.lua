-- The top of an island: how far it reaches, and how high it lies.
local new_random = require "art.random"

local sin, TURN = math.sin, 2 * math.pi

---@class art.IslandOptions
---@field radius? number metres to the furthest part of the rim; 40
---@field depth? number metres from the grass to the lowest tip; 1.4 radii
---@field hills? number how far the top rises and falls, in metres; 4% of the radius
---@field seed? number 1

---@class art.Ground
---@field radius number
---@field extent fun(angle: number): number metres to the rim toward x = cos(angle), z = -sin(angle)
---@field height fun(x: number, z: number): number 0 at the centre; within 0.3 m of the mesh inland
---@field patch fun(x: number, z: number): number from -1 to 1; trees and moss favour the high values

---@param options art.IslandOptions
---@return art.Ground
return function(options)
  local radius = options.radius or 40
  local hills = options.hills or radius * 0.04
  local random = new_random(options.seed)
  local a, b, c, d = random(0, TURN), random(0, TURN), random(0, TURN), random(0, TURN)

  local function extent(angle)
    local bays = 0.08 * sin(2 * angle + a) + 0.06 * sin(3 * angle + b) + 0.03 * sin(7 * angle + c)
    return radius * (0.83 + bays)
  end

  -- 1 at the centre, 0 at the rim, and negative beyond it.
  local function inward(x, z)
    return 1 - math.sqrt(x * x + z * z) / extent(math.atan2(-z, x))
  end

  local function patch(x, z)
    x, z = x / radius, z / radius
    return (sin(5 * x + a + 1.5 * sin(4 * z + d)) + sin(6 * z + c + 1.5 * sin(3 * x + b))) / 2
  end

  local function height(x, z)
    local out = math.min(1 - inward(x, z), 1)
    x, z = x / radius, z / radius
    -- Level in the middle, where something is often built, and rounded off toward the rim.
    local roll = sin(4 * x + b) * sin(3.5 * z + d) + 0.6 * sin(3 * (x + z) + a)
    out = out * out
    return hills * (roll * 1.4 * out / (out + 0.25) - out * out * 0.8)
  end

  return { radius = radius, extent = extent, height = height, patch = patch }
end
