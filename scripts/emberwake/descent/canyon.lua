-- The Descent's canyon, as a function of its seed. It winds down and round a great circle, so that it
-- never meets the edge of the world.
local noise = require "alula.noise"
local terrain = require "alula.terrain"
local vec3 = require "alula.vec3"

local canyon = { STEP = 110, TILE = 512, FLOOR = 12, WIDTH = 24 }

local CIRCLE, TOP, BOTTOM, SLOPE = 5200, 3000, -7000, 1 / 14

-- Every tile's recipe holds this many steps to each side of it, so that neighbours agree.
local SPAN = 12

---@class emberwake.Canyon
---@field number integer made from the seed
---@field private bends alula.NoiseField
---@field private tiles table<string, alula.Terrain> only a cache
local Canyon = {}
Canyon.__index = Canyon

---Case and stray spaces do not matter, since people pass seeds on by word of mouth.
---@param seed any
---@return string
function canyon.tidy(seed)
  return (tostring(seed):lower():gsub("%s+", " "):gsub("^ ", ""):gsub(" $", ""))
end

---@param seed string
---@return emberwake.Canyon
function canyon.new(seed)
  local number = 7
  for i = 1, math.min(#seed, 200) do
    number = (number * 131 + seed:byte(i)) % 1000003
  end
  local bends = noise.new { seed = number, frequency = 1 / 5.2, octaves = 2, gain = 0.3 }
  return setmetatable({ number = number, bends = bends, tiles = {} }, Canyon)
end

---@param step number from the start
---@return number from 0 to 1
function canyon.difficulty(step)
  return math.max(0, math.min(1, step / 90))
end

---@param step number
---@return alula.Vec3 point on the line of flight
function Canyon:at(step)
  local metres, swing =
    step * canyon.STEP, math.max(0, math.min(1, step / 5)) * (90 + 130 * canyon.difficulty(step))
  local point = vec3.heading(metres / CIRCLE) * (CIRCLE + swing * self.bends:at(step, 0.5))
  point.y = math.max(BOTTOM, TOP - SLOPE * metres) + 0.12 * swing * self.bends:at(step, 40.5)
  return point
end

---@param step integer
---@param salt integer
---@return number from 0 to 1
function Canyon:chance(step, salt)
  return (self.bends:at(step * 37.3 + 0.37, salt * 91.7 + 0.41) * 997) % 1
end

---The land of one square, which is made a little at a time.
---@param column integer
---@param row integer
---@param step integer that is near it
---@return alula.Terrain
function Canyon:tile(column, row, step)
  local key = ("%d %d %d"):format(column, row, step)
  if self.tiles[key] then return self.tiles[key] end
  local line = {}
  for near = step - SPAN, step + SPAN do
    table.insert(line, self:at(near))
  end
  self.tiles[key] = terrain.generate {
    size = canyon.TILE,
    samples = 129,
    origin = { column * canyon.TILE, 0, row * canyon.TILE },
    gradual = true,
    steps = {
      { flatten = -330, along = line, radius = 3000 },
      { flatten = 75, along = line, radius = 120, falloff = 150, roughness = 40 },
      { raise = 45, noise = { seed = self.number, frequency = 1 / 170, octaves = 3 } },
      { terrace = 26, strength = 0.7 },
      {
        flatten = -canyon.FLOOR,
        along = line,
        radius = canyon.WIDTH,
        falloff = 44,
        roughness = 13,
      },
      { paint = "green", along = line, radius = canyon.WIDTH - 6, falloff = 10 },
      { paint = "blue", along = line, radius = canyon.WIDTH + 50, falloff = 5 },
    },
  }
  return self.tiles[key]
end

---@param column integer
---@param row integer
---@param step integer
function Canyon:forget(column, row, step)
  self.tiles[("%d %d %d"):format(column, row, step)] = nil
end

return canyon
