-- Each land's own building, which takes a tower's place. It stands on y = 0.
local colors = require "art.colors"
local new_random = require "art.random"
local quat = require "alula.quat"
local shape = require "art.shape"

local hex, times = colors.hex, colors.times

---@class art.Site
---@field geometry art.Geometry
---@field height number
---@field radius number
---@field random fun(low: number, high: number): number
local Site = {}
Site.__index = Site

---Adds a part that is turned about Y, with a face toward +Z.
---@param profile [number, number, number[]][] in radii and shares of the height
---@param sides integer
function Site:turn(profile, sides)
  local rows = {}
  for i, row in ipairs(profile) do
    rows[i] = { row[1] * self.radius, row[2] * self.height, row[3] }
  end
  local rotation = quat.angles(math.pi / sides - math.pi / 2)
  shape.add(self.geometry, shape.lathe(rows, sides), { rotation = rotation })
end

---Adds a block on each face.
---@param sides integer
---@param out number radii to the corners
---@param y number a share of the height
---@param size number[] in radii
---@param color? number[] by default they are windows, most of them lit
function Site:round(sides, out, y, size, color)
  local radius = self.radius
  out = out * radius * math.cos(math.pi / sides)
  for side = 1, sides do
    local angle = side / sides * 2 * math.pi
    local tint = color or self.random(0, 1) < 0.75 and colors.lamp or colors.dark
    local block =
      shape.block({ size[1] * radius, size[2] * radius, size[3] * radius }, tint, self.random)
    local position = { math.sin(angle) * out, y * self.height, math.cos(angle) * out }
    shape.add(self.geometry, block, { position = position, rotation = quat.angles(angle) })
  end
end

local WINDOW = { 0.26, 0.4, 0.1 }

---@type table<string, fun(site: art.Site, storeys: integer)>
local BUILD = {}

-- Stepped adobe, with beams that stick out.
function BUILD.mesas(site, storeys)
  local clay, pale = hex "#d89460", hex "#f4d0a0"
  for storey = 1, storeys do
    local foot, top, out =
      (storey - 1) / storeys, storey / storeys, 1.6 - 0.9 * (storey - 1) / storeys
    site:turn({
      { 0, foot - 0.08, clay },
      { out * 1.04, foot - 0.08, clay },
      { out, top, pale },
      { 0, top, clay },
    }, 4)
    site:round(4, out + 0.02, (foot + top) / 2, WINDOW)
    site:round(4, out + 0.1, top - 0.1 / storeys, { out * 1.3, 0.07, 0.3 }, colors.bark)
  end
end

-- A pagoda.
function BUILD.orchard(site, storeys)
  local wall, tile = hex "#f4e4d4", hex "#a03850"
  for storey = 1, storeys do
    local tall = 0.86 / storeys
    local foot, out = (storey - 1) * tall, 1.1 - 0.45 * (storey - 1) / storeys
    site:turn({
      { 0, foot - 0.08, wall },
      { out, foot - 0.08, wall },
      { out, foot + 0.62 * tall, wall },
      { out + 0.85, foot + 0.72 * tall, times(tile, 1.2) },
      { out + 0.2, foot + 0.8 * tall, tile },
      { 0, foot + 1.25 * tall, times(tile, 0.7) },
    }, 4)
    site:round(4, out, foot + 0.34 * tall, { 0.45, 0.4, 0.1 })
  end
  site:turn(
    { { 0, 0.8, colors.bronze }, { 0.1, 0.88, colors.bronze }, { 0, 1.1, colors.bronze } },
    4
  )
end

-- A square keep under snow.
function BUILD.snows(site, storeys)
  local stone, snow = hex "#687088", hex "#f0f4ff"
  site:turn({
    { 0, -0.08, stone },
    { 1.5, -0.08, times(stone, 0.7) },
    { 1.15, 0.2, stone },
    { 1.15, 0.78, times(stone, 1.2) },
    { 1.55, 0.84, stone },
    { 1.55, 0.92, times(stone, 1.3) },
    { 1.5, 0.925, snow },
    { 0, 0.94, snow },
  }, 4)
  site:round(4, 1.4, 0.94, { 0.45, 0.5, 0.25 }, snow)
  site:round(8, 1.45, 0.94, { 0.3, 0.6, 0.25 }, snow)
  for storey = 1, storeys do
    site:round(4, 1.16, 0.2 + 0.55 * storey / storeys, { 0.16, 0.55, 0.1 })
  end
end

-- A stupa.
function BUILD.ash(site)
  local stone, white, gold = hex "#584448", hex "#d8c4b0", colors.bronze
  local profile = {
    { 0, -0.08, stone },
    { 1.5, -0.08, stone },
    { 1.5, 0.1, stone },
    { 1.15, 0.1, white },
    { 1.15, 0.26, white },
    { 1.3, 0.36, white },
    { 1.05, 0.48, white },
    { 0.45, 0.56, white },
  }
  for ring = 0, 4 do
    table.insert(profile, { 0.62 - 0.1 * ring, 0.6 + 0.06 * ring, gold })
    table.insert(profile, { 0.3 - 0.05 * ring, 0.63 + 0.06 * ring, times(gold, 0.6) })
  end
  table.insert(profile, { 0, 1.05, gold })
  site:turn(profile, 8)
  site:round(8, 1.15, 0.18, WINDOW)
end

-- A thatched hut on stilts.
function BUILD.lagoon(site)
  local cane, thatch = hex "#d8c488", hex "#a87c3c"
  site:round(6, 0.9, 0.12, { 0.13, 0.5 * site.height / site.radius, 0.13 }, colors.bark)
  site:turn({
    { 0, 0.3, colors.bark },
    { 1.5, 0.36, colors.bark },
    { 1, 0.37, cane },
    { 1, 0.6, cane },
    { 1.7, 0.56, times(thatch, 0.7) },
    { 0.6, 0.78, thatch },
    { 0, 1, times(thatch, 1.3) },
  }, 6)
  site:round(6, 1, 0.47, WINDOW)
end

-- An obelisk with a lamp.
function BUILD.basalt(site, storeys)
  local stone = hex "#50587c"
  site:turn({
    { 0, -0.08, stone },
    { 1.4, -0.08, times(stone, 0.6) },
    { 0.85, 0.16, stone },
    { 0.85, 0.74, times(stone, 1.3) },
    { 0, 0.78, stone },
  }, 3)
  site:turn({ { 0, 0.77, colors.lamp }, { 0.5, 0.88, colors.lamp }, { 0, 1, colors.lamp } }, 4)
  for storey = 1, storeys do
    site:round(3, 0.86, 0.15 + 0.5 * storey / storeys, { 0.12, 0.6, 0.1 })
  end
end

---@param options { style: string, height?: number, radius?: number, seed?: number } 30 m by 4.5
---@return art.Geometry
return function(options)
  local site = { geometry = shape.new(), random = new_random(options.seed) }
  site.height, site.radius = options.height or 30, options.radius or 4.5
  local storeys = math.max(2, math.min(math.floor(0.75 * site.height / site.radius), 7))
  BUILD[options.style](setmetatable(site, Site), storeys)
  return site.geometry
end
