-- The open hub: a home island in a wide sea, with a portal to each level. Every level that is
-- finished lights a beacon here, brings people and birds back to it, and opens a jetstream.
local challenges = require "hearth.challenges"
local level = require "alula.level"
local materials = require "art.materials"
local plants = require "art.plants"
local progress = require "progress"
local vec3 = require "alula.vec3"
local place = level.place

local HOME, OUTER, SKERRIES = vec3(0, 190, 0), 2050, 13
local STYLES = { "mesas", "orchard", "snows", "ash", "lagoon", "basalt" }
local SKIES = { "dusk", "dusk", "rose", "rose", "gold", "gold", "dawn" }

local lit = 0
for _, name in ipairs(progress.CAMPAIGN) do
  lit = lit + (progress.saved(name).finished and 1 or 0)
end

level.describe { title = "level.hearth" }
place.rules {}
place.sky { palette = SKIES[lit + 1], changes = { clouds = false, haze = 3600 } }
place.sea { color = "#14487c", shallow_color = "#48b8b0" }
place.start { position = { 0, 235, 230 }, floor = -20, reach = 3600 }

place.beacon { position = HOME, lit = true, size = 2 }
place.shrine { position = HOME + { 30, 0, 22 } }
place.tower { position = HOME + { -34, 0, -20 }, height = 46, radius = 6 }
place.great_tree { position = HOME + { 20, 0, -52 }, height = 80, seed = 2 }
place.herd { species = "butterfly", position = HOME + { 0, 16, 60 } }
place.herd { species = "gazelle", position = HOME + { 0, -20, -190 } }
place.portal { position = { -330, 300, 330 }, yaw = 2.36, level = "emberwake:descent" }

local steps = {
  { raise = 30, at = { 0, 0, 0 }, radius = 950, falloff = 900, roughness = 200 },
  { raise = 85, at = { 0, 0, 0 }, radius = 800, falloff = 110, roughness = 190 },
  { raise = 100, at = { 0, 0, 0 }, radius = 120, falloff = 520 },
}
local cuts = {
  { flatten = 0, at = HOME, radius = 70, falloff = 40 },
  { paint = "green", at = HOME, radius = 75, falloff = 15 },
}

for number, name in ipairs(progress.CAMPAIGN) do
  local yaw = (number - 1) * math.pi / 3
  local out, aside = vec3.heading(yaw), vec3.heading(yaw + math.pi / 2)
  local top = out * OUTER + aside * 150 + { 0, 70, 0 }
  table.insert(
    steps,
    { raise = 110 + number % 3 * 20, at = top, radius = 190, falloff = 110, roughness = 80 }
  )
  table.insert(
    steps,
    { raise = 190, at = out * 1500 - aside * 330, radius = 26, falloff = 34, roughness = 12 }
  )
  table.insert(cuts, { flatten = 0, at = top, radius = 60, falloff = 45 })
  table.insert(cuts, { paint = "green", at = top, radius = 70, falloff = 15 })
  place.portal { position = out * (OUTER - 260) + { 0, 50, 0 }, yaw = yaw, level = name }
  place.landmark {
    position = out * 1400 + aside * 40 - { 0, 6, 0 },
    yaw = yaw,
    width = 70,
    height = 60,
    style = STYLES[number],
  }
  place.secret { id = "stack " .. number, position = out * 1500 - aside * 330 + { 0, 185, 0 } }
  for _, air in ipairs { out * 520, out * 1500 - aside * 230, vec3.heading(yaw + 1.3) * 700 } do
    place.wind { position = air, to = air + { 0, 300, 0 }, radius = 50, speed = 22 }
  end
  place.embers {
    position = out * 1000 + { 0, 130, 0 },
    to = out * 1650 + { 0, 60, 0 },
    count = 12,
    reach = 6,
  }
  place.cloud {
    position = vec3.heading(yaw + 0.5) * 1300 + { 0, 230 + 20 * number, 0 },
    radius = 120,
  }
  -- Between one way out and the next lie skerries to weave through, and the life of the sea.
  for i = 1, SKERRIES do
    local at = vec3.heading(yaw + 0.2 + (i * 0.309 + number * 0.17) % 0.5) * (1260 + 55 * i)
    local height, radius = 55 + (i * 37 + number * 23) % 90, 6 + (i * 13 + number * 7) % 26
    table.insert(steps, { raise = height, at = at, radius = radius, falloff = 26, roughness = 14 })
  end
  place.herd { species = "fish", position = out * 1250 }
  place.herd { species = "fish", position = out * 1560 - aside * 60 }
  place.herd { species = "manta", position = vec3.heading(yaw + 0.45) * 1180 + { 0, 60, 0 } }
  place.herd { species = "boat", position = vec3.heading(yaw - 0.16) * 1300 }
  place.birds { position = out * 1500 - aside * 330 + { 0, 120, 0 }, radius = 70, size = 2 }
  if progress.saved(name).finished then
    place.herd { species = "boat", position = out * 1620 + aside * 200 }
    place.beacon { position = top, lit = true, size = 2 }
    place.birds { position = top + { 0, 60, 0 }, radius = 110, count = 24, size = 2.4 }
    place.jetstream {
      position = out * 1650 + aside * 110 + { 0, 50, 0 },
      to = out * 420 + aside * 60 + { 0, 250, 0 },
      radius = 15,
    }
  else
    place.beacon { position = top, dark = true, size = 2 }
  end
  for house = 1, 5 do
    place.tower {
      position = top + vec3.heading(house * 1.26) * 44,
      height = 14 + house % 2 * 12,
      style = STYLES[number],
    }
  end
end

for _, challenge in ipairs(challenges) do
  place.challenge(challenge)
  local line = { challenge.position, unpack(challenge.through) }
  table.insert(cuts, 1, {
    carve = challenge.links and -16 or -26,
    along = line,
    radius = challenge.links and 20 or 34,
    falloff = 50,
  })
end

table.insert(steps, {
  raise = 50,
  noise = { seed = 3, frequency = 1 / 330, octaves = 4 },
  min_height = 0,
  height_blend = 70,
})
table.insert(steps, { terrace = 30, strength = 0.6, min_height = 10, height_blend = 20 })
for _, cut in ipairs(cuts) do
  table.insert(steps, cut)
end

---@param plant string
---@param count integer
---@param seed integer
---@return table
local function wood(plant, count, seed)
  local cover = {
    model = plants[plant],
    count = count,
    seed = seed,
    min_height = 6,
    max_slope = 0.5,
    avoid = "green",
  }
  cover.patches, cover.look =
    { seed = seed, frequency = 1 / 240 },
    { material = materials.foliage, wind = 0.05, far_mesh = plants["far_" .. plant] }
  return cover
end

place.land {
  position = { 0, -34, 0 },
  size = 5120,
  samples = 769,
  surface = "slick",
  steps = steps,
  layers = {
    { color = "#4c8850", second_color = "#a0b058" },
    { color = "#c8b884", second_color = "#ecdcb0", max_height = 4, height_blend = 3 },
    { color = "#b8a878", second_color = "#88a860", paint = "green" },
    { color = "#8c7470", second_color = "#c8ac90", min_slope = 0.7, strata = 0.6, bumps = 0.8 },
  },
  -- The orchard's blossom spreads here once it is lit.
  cover = { wood("beech", 5000, 1), wood(lit >= 2 and "blossom" or "snag", 2000, 2) },
}
