-- The land of each level: how it lies round the way, its colours, and what grows on it.
local graphics = require "alula.graphics"
local houses = require "art.houses"
local materials = require "art.materials"
local plants = require "art.plants"
local shape = require "art.shape"
local styles = require "art.styles"

local lands = {}

---@param name string of a plant
---@param count integer
---@param where alula.ScatterOptions|table
---@param second_color? string
---@return table cover
local function grove(name, count, where, second_color)
  where.model, where.count, where.avoid = plants[name], count, where.avoid or "green"
  where.min_height, where.max_slope = where.min_height or -120, where.max_slope or 0.55
  where.look =
    { material = materials.foliage, wind = 0.05, second_color = second_color, range = where.range }
  where.range, where.look.far_mesh = nil, plants["far_" .. name]
  return where
end

---Houses on the level ground above the ways.
---@param style string
---@param count integer
---@param least_height? number
---@return table cover
local function hamlets(style, count, least_height)
  local dark, pale = unpack(styles.BY_NAME[style].stone)
  local far = shape.lathe({ { 0, -2, dark }, { 8, -2, pale }, { 6, 16, pale }, { 0, 24, dark } }, 4)
  return {
    model = graphics.mesh(houses { style = style, height = 24, radius = 6 }),
    count = count,
    seed = 9,
    avoid = "blue",
    min_height = least_height or -60,
    max_slope = 0.4,
    min_scale = 0.7,
    max_scale = 1.5,
    solid = { radius = 6, height = 20 },
    look = { material = materials.weathered, range = 900, far_mesh = graphics.mesh(far) },
  }
end

---@param frequency number
---@param seed integer
---@param is_ridged? boolean
---@return alula.NoiseOptions
local function noise(frequency, seed, is_ridged)
  return { frequency = 1 / frequency, octaves = 3, seed = seed, ridged = is_ridged }
end

---@class emberwake.Land: emberwake.Ground
---@field layers alula.TerrainLayer[]
---@field cover fun(): table[]

---@type emberwake.Land
lands.mesas = {
  lanterns = "#60e8d8",
  wall = 62,
  reach = 140,
  fall = 90,
  width = 36,
  slope = 42,
  floor = 15,
  relief = {
    { raise = 42, noise = noise(300, 1), min_height = -150, height_blend = 60 },
    { terrace = 30, sharpness = 0.85, min_height = -150 },
  },
  layers = {
    { color = "#b8884c", second_color = "#a89850" },
    { color = "#d8a868", second_color = "#e8c890", paint = "green", bumps = 0.25 },
    { color = "#70984c", second_color = "#a8b058", paint = "red" },
    { color = "#a04c34", second_color = "#e0905c", min_slope = 0.6, strata = 0.9, bumps = 0.7 },
  },
  cover = function()
    return {
      hamlets("mesas", 260),
      grove(
        "acacia",
        1500,
        { patches = noise(220, 2), solid = { radius = 1, height = 9 } },
        "#f0d890"
      ),
      grove("agave", 5000, { avoid = "red", range = 380 }),
    }
  end,
}

---@type emberwake.Land
lands.orchard = {
  lanterns = "#d8f0ff",
  wall = 36,
  reach = 170,
  fall = 190,
  width = 32,
  slope = 85,
  floor = 15,
  relief = { { raise = 46, noise = noise(420, 3), min_height = -150, height_blend = 60 } },
  layers = {
    { color = "#4c8c50", second_color = "#94b458" },
    { color = "#88b860", second_color = "#e8c0c0", paint = "green" },
    { color = "#c8b878", second_color = "#88b860", paint = "red" },
    { color = "#8c7c8c", second_color = "#c8b4ac", min_slope = 0.85, strata = 0.4, bumps = 0.7 },
  },
  cover = function()
    local solid = { radius = 3.5, height = 13 }
    return {
      hamlets("orchard", 130),
      grove(
        "blossom",
        7000,
        { patches = noise(260, 4), max_slope = 0.7, solid = solid },
        "#fff0f0"
      ),
      grove("beech", 2000, { seed = 1, max_slope = 0.7, solid = solid }, "#f0e090"),
    }
  end,
}

---@type emberwake.Land
lands.snows = {
  lanterns = "#90e8ff",
  wall = 55,
  reach = 170,
  fall = 170,
  width = 36,
  slope = 75,
  floor = 15,
  relief = { { raise = 130, noise = noise(380, 5, true), min_height = -100, height_blend = 140 } },
  layers = {
    { color = "#b8c8dc", second_color = "#e4ecf8", bumps = 0.2 },
    { color = "#7cacc8", second_color = "#c4e0f0", paint = "green", bumps = 0.1 },
    { color = "#8c8890", second_color = "#b8b0a8", paint = "red" },
    { color = "#4c5060", second_color = "#9490a0", min_slope = 0.8, strata = 0.3, bumps = 1 },
  },
  cover = function()
    return {
      hamlets("snows", 110),
      grove(
        "fir",
        9000,
        { patches = noise(240, 6), max_slope = 0.75, solid = { radius = 1.2, height = 14 } }
      ),
    }
  end,
}

---@type emberwake.Land
lands.ash = {
  lanterns = "#80d8ff",
  wall = 50,
  reach = 130,
  fall = 130,
  width = 34,
  slope = 55,
  floor = 15,
  relief = { { raise = 70, noise = noise(170, 7, true), min_height = -100, height_blend = 100 } },
  layers = {
    { color = "#54484c", second_color = "#847070", bumps = 0.6 },
    { color = "#402428", second_color = "#f07020", paint = "green", bumps = 0.9 },
    { color = "#8c7c78", paint = "red" },
    { color = "#483c44", second_color = "#907470", min_slope = 0.7, strata = 0.2, bumps = 1 },
  },
  cover = function()
    return {
      hamlets("ash", 260),
      grove("snag", 3500, { max_slope = 0.7 }),
      grove("boulder", 4000, { seed = 1, avoid = "red", range = 350 }),
    }
  end,
}

---@type emberwake.Land
lands.lagoon = {
  lanterns = "#ff98c8",
  wall = 30,
  reach = 150,
  fall = 70,
  width = 40,
  slope = 34,
  floor = 26,
  relief = {
    { raise = 105, patches = noise(120, 8), cover = 0.4, min_height = 0, height_blend = 20 },
    { raise = 22, noise = noise(70, 9), min_height = 0, height_blend = 20 },
  },
  layers = {
    { color = "#3c8450", second_color = "#98b850" },
    { color = "#c8c898", second_color = "#e8e4c0", max_height = 4, height_blend = 3 },
    { color = "#98a070", second_color = "#d0c8a0", paint = "green", bumps = 0.15 },
    { color = "#88a860", second_color = "#c8c898", paint = "red" },
    { color = "#686c68", second_color = "#c0b4a0", min_slope = 0.8, strata = 0.35, bumps = 0.9 },
  },
  cover = function()
    return {
      hamlets("lagoon", 170, 0),
      grove("mushroom", 1800, { min_height = 1, max_slope = 0.8, max_scale = 2.2 }, "#ffd8a0"),
      grove("fern", 7000, { seed = 1, min_height = 2, max_slope = 1, range = 450 }),
    }
  end,
}

---@type emberwake.Land
lands.basalt = {
  lanterns = "#c8a0ff",
  wall = 70,
  reach = 130,
  fall = 70,
  width = 40,
  slope = 36,
  floor = 15,
  relief = {
    { raise = 60, noise = noise(110, 10), min_height = -150, height_blend = 60 },
    { terrace = 22, sharpness = 1, min_height = -150 },
  },
  layers = {
    { color = "#485878", second_color = "#70889c" },
    { color = "#5c78a0", second_color = "#90b4d0", paint = "green", bumps = 0.15 },
    { color = "#788898", paint = "red" },
    { color = "#444460", second_color = "#9490ac", min_slope = 0.6, bumps = 0.4 },
  },
  cover = function()
    return {
      hamlets("basalt", 220),
      grove(
        "crystal",
        4000,
        { patches = noise(140, 11), max_slope = 0.9, min_scale = 0.5, max_scale = 2 },
        "#e0b0ff"
      ),
    }
  end,
}

---Paints the ways blue, out to well past their floors, which keeps houses off them.
---@param steps alula.TerrainStep[] of a trail
---@return alula.TerrainStep[] steps
function lands.keep_clear(steps)
  for i = 1, #steps do
    local step = steps[i]
    if step.paint == "green" then
      table.insert(
        steps,
        { paint = "blue", along = step.along, at = step.at, radius = step.radius + 42, falloff = 5 }
      )
    end
  end
  return steps
end

return lands
