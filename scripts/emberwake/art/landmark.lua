-- Each land's great gateway. It stands on y = 0, to be flown through along Z.
local colors = require "art.colors"
local houses = require "art.houses"
local new_random = require "art.random"
local quat = require "alula.quat"
local shape = require "art.shape"
local styles = require "art.styles"
local tree = require "art.tree"
local vec3 = require "alula.vec3"

local sin, cos, PI, hex = math.sin, math.cos, math.pi, colors.hex

---Adds a limb that lies in a plane across the way.
---@param geometry art.Geometry
---@param rings integer
---@param sides integer
---@param along fun(t: number): alula.Vec3, number, number, number[] its middle, girth, depth and colour
local function limb(geometry, rings, sides, along)
  shape.loft(geometry, rings, sides, function(ring, angle)
    local t = math.max(0, math.min(1, (ring - 1) / (rings - 1)))
    local ahead = (along(t + 0.01) - along(t - 0.01)):normalized()
    local at, girth, depth, color = along(t)
    if ring > 0 and ring <= rings then
      at = at + vec3(ahead.y, -ahead.x, 0) * (girth * cos(angle)) + { 0, 0, -depth * sin(angle) }
    end
    return at.x, at.y, at.z, color
  end)
end

---A point on an arch with steep sides, which begins and ends below the ground.
---@param t number from 0 to 1
---@param half number
---@param height number
---@return alula.Vec3
local function bow(t, half, height)
  local x, y = cos(t * PI), sin(t * PI)
  return vec3(half * x * (1.25 - 0.25 * x * x), (height + 14) * y - 14, 0)
end

---@type table<string, fun(geometry: art.Geometry, half: number, height: number, random: function)>
local BUILD = {}

-- A natural arch, with a village on its back.
function BUILD.mesas(geometry, half, height, random)
  local stone = styles.BY_NAME.mesas.stone
  limb(geometry, 22, 7, function(t)
    local girth = half * (0.24 + 0.3 * cos(t * PI) ^ 2)
    local at = bow(t, half + 1.25 * girth, height + girth)
    local color = colors.mix(stone[1], stone[2], 0.55 + 0.3 * sin(at.y * 0.3))
    return at, girth * (1 + 0.15 * sin(t * 37)), girth * random(1.3, 1.7), color
  end)
  for i = -1, 1 do
    local house = houses { style = "mesas", height = half * (0.6 - 0.2 * i * i), radius = half / 7 }
    shape.add(
      geometry,
      house,
      { position = { i * half * 0.36, height + half * (0.42 - 0.05 * i * i), 0 } }
    )
  end
end

-- Two trees that have grown together.
function BUILD.orchard(geometry, half, height, random)
  for side = -1, 1, 2 do
    limb(geometry, 14, 6, function(t)
      local girth = half * (0.2 - 0.15 * t)
      local at = bow(0.62 * t, side * (half + 1.3 * girth), height + 2 * girth)
      return at + { 0, 0, side * 4 * sin(t * 5) }, girth, girth, colors.bark
    end)
  end
  for i = 1, 11 do
    local crown = tree { height = half * random(0.8, 1.1), color = hex "#ffc0d0", seed = i }
    local at = bow(0.16 + 0.057 * i, half + 4, height + 2)
    shape.add(
      geometry,
      crown,
      { position = at, rotation = quat.angles(0, random(-0.6, 0.6), (i - 6) * 0.17) }
    )
  end
end

-- A battlemented bridge, hung with icicles.
function BUILD.snows(geometry, half, height, random)
  local stone, snow, ice = hex "#707890", hex "#f0f4ff", hex "#b8e4f8"
  shape.add(
    geometry,
    shape.block({ 2.3 * half, 12, 12 }, stone, random),
    { position = { 0, height + 6, 0 } }
  )
  for i = -7, 7 do
    local x = i * half / 7.5
    local icicle = shape.lathe(
      { { 0, -3 - 0.4 * i * i * random(0.5, 1), ice }, { 2.2, 0, snow }, { 0, 1, snow } },
      4
    )
    shape.add(geometry, icicle, { position = { x, height, random(-4, 4) } })
    if i % 2 == 0 then
      shape.add(
        geometry,
        shape.block({ half / 7, 5, 13 }, snow, random),
        { position = { x, height + 14, 0 } }
      )
    end
  end
end

-- The ribs of an old dragon.
function BUILD.ash(geometry, half, height)
  local bone, char = hex "#fff0d8", hex "#584040"
  for rib = -3, 3 do
    local size, z = 1.3 - 0.028 * rib * rib, rib * half * 0.42
    limb(geometry, 17, 5, function(t)
      local girth = half * (0.025 + 0.06 * sin(t * PI) ^ 2)
      local at = bow(t, half * size, height * size) + { 0, 0, z + half * 0.3 * cos(t * PI) ^ 2 }
      return at, girth, girth * 1.3, colors.mix(char, bone, sin(t * PI) * 2.2)
    end)
    local joint = {
      { 0, -3, bone },
      { half * 0.26, 2, bone },
      { half * 0.08, 7, bone },
      { 0, half * 0.6, bone },
    }
    shape.add(geometry, shape.lathe(joint, 5), { position = { 0, height * size, z } })
  end
end

-- A ring of coral, half sunk.
function BUILD.lagoon(geometry, half, height, random)
  limb(geometry, 26, 6, function(t)
    local girth = half * (0.13 + 0.035 * sin(t * 53))
    local color = colors.mix(hex "#f08878", hex "#ffe0b8", 0.5 + 0.5 * sin(t * 53))
    return bow(t, half + 1.3 * girth, height + girth), girth, girth * 1.5, color
  end)
  for i = 1, 13 do
    local long, tip = half * random(0.35, 0.7), { 1.3, 1.1, 0.7 }
    local horn = shape.lathe({
      { 0, 0, tip },
      { 1.6, 0, hex "#f08878" },
      { 1.2, long * 0.8, hex "#ffb8a0" },
      { 3.4, long, tip },
      { 0, long, tip },
    }, 5)
    local place = { position = bow(i / 14, half * 1.17, height + half * 0.13) }
    place.rotation = quat.angles(0, random(-0.5, 0.5), (i / 14 - 0.5) * PI)
    shape.add(geometry, horn, place)
  end
end

-- Crystals that lean together.
function BUILD.basalt(geometry, half, height, random)
  for i = 1, 6 do
    local side, long, girth = i % 2 * 2 - 1, height * random(2, 2.5), half * random(0.16, 0.24)
    local dark, bright = hex "#34408c", { 0.6, 1, 1.5 }
    local crystal = shape.lathe({
      { 0, -16, dark },
      { girth, -16, dark },
      { girth, long * 0.85, bright },
      { 0, long, bright },
    }, 5)
    local place = { position = { side * half * 1.55, 0, (i - 3.5) * half * 0.3 } }
    place.rotation = quat.angles(0, random(-0.1, 0.1), side * random(0.42, 0.55))
    shape.add(geometry, crystal, place)
  end
end

---@param options { style: string, width?: number, height?: number, seed?: number } of the opening; 70 m by 62
---@return art.Geometry
return function(options)
  local geometry = shape.new()
  BUILD[options.style](
    geometry,
    (options.width or 70) / 2,
    options.height or 62,
    new_random(options.seed)
  )
  return geometry
end
