-- The island: its shape, its colours and what grows on it.
local terrain = require "alula.terrain"

local land = {}

-- The river's bed, from the sea to the hills.
land.canyon = {
  { 100, -16, 1900 },
  { 40, -12, 1250 },
  { -160, -10, 900 },
  { 60, -9, 560 },
  { -120, -8, 200 },
  { -420, -6, -60 },
  { -380, -4, -420 },
  { -60, 30, -640 },
}

land.ground = terrain.generate {
  size = 4096,
  samples = 1025,
  origin = { -2048, -45, -2048 },
  steps = {
    -- A shelf, then a plateau with cliffs, then mountains at its far end.
    { raise = 50, at = { 0, 0, 0 }, radius = 1250, falloff = 600, roughness = 190 },
    { raise = 16, noise = { seed = 2, frequency = 1 / 260, octaves = 4 } },
    { raise = 115, at = { -120, 0, -60 }, radius = 1180, falloff = 95, roughness = 260 },
    {
      raise = 60,
      noise = { seed = 5, frequency = 1 / 620, octaves = 5 },
      min_height = 50,
      height_blend = 90,
    },
    { raise = 150, at = { 250, 0, -750 }, radius = 100, falloff = 900 },
    {
      raise = 300,
      noise = { seed = 9, frequency = 1 / 900, octaves = 5, gain = 0.45, ridged = true },
      at = { 250, 0, -750 },
      radius = 150,
      falloff = 800,
    },
    { erode = 15, width = 130, min_height = 10, height_blend = 40 },
    { carve = 0, along = land.canyon, radius = 24, falloff = 85, roughness = 22 },
    {
      terrace = 34,
      strength = 0.75,
      noise = { seed = 3, frequency = 1 / 500, octaves = 2 },
      min_height = 14,
      max_height = 130,
      height_blend = 24,
    },
    {
      paint = "green",
      patches = { seed = 4, frequency = 1 / 420, octaves = 4 },
      min_height = 9,
      max_height = 270,
      height_blend = 8,
    },
  },
}

land.material = terrain.material {
  { color = "#4f8448", second_color = "#a8b058" },
  { color = "#3f6840", second_color = "#668446", paint = "green" },
  { color = "#6c7a58", second_color = "#9c9470", min_height = 290, height_blend = 70 },
  { color = "#cdb48a", second_color = "#ead8ac", max_height = 4.5, height_blend = 3, bumps = 0.15 },
  { color = "#96675a", second_color = "#cf9f78", min_slope = 0.66, strata = 0.7, bumps = 0.8 },
  {
    color = "#6f6c7e",
    second_color = "#9a929a",
    min_slope = 0.6,
    min_height = 190,
    height_blend = 60,
    strata = 0.25,
    bumps = 0.9,
  },
  {
    color = "#dfe6f4",
    second_color = "#ffffff",
    min_height = 410,
    height_blend = 50,
    max_slope = 0.85,
    bumps = 0.2,
  },
}

land.sea = terrain.water { wave_height = 1.1, wave_yaw = 0.4 }

land.pines = land.ground:scatter {
  count = 62000,
  paint = "green",
  min_height = 60,
  height_blend = 60,
  max_slope = 0.6,
  sink = 0.4,
  min_scale = 0.65,
  max_scale = 1.25,
}
land.oaks = land.ground:scatter {
  count = 8000,
  seed = 1,
  patches = { seed = 8, frequency = 1 / 150, octaves = 3 },
  cover = 0.2,
  min_height = 6,
  max_height = 150,
  max_slope = 0.45,
  sink = 0.3,
}
land.boulders = land.ground:scatter {
  count = 30000,
  seed = 2,
  min_height = -2,
  min_slope = 0.2,
  max_slope = 0.8,
  lean = 1,
  sink = 0.2,
  min_scale = 0.3,
  max_scale = 1.8,
}

return land
