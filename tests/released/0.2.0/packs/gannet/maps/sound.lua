-- A drowned gorge between wooded fells, on a misty morning.
local place = require("alula.level").place
local shapes = require "maps.shapes"

local GORGE = {
  { 0, 0, 1400 },
  { 0, 0, 800 },
  { -170, 0, 480 },
  { 40, 0, 160 },
  { -130, 0, -180 },
  { 60, 0, -520 },
  { 420, 0, -640 },
  { 640, 0, -340 },
  { 560, 0, 40 },
}

place.sky {
  palette = "morning",
  changes = { haze = 1500, light = { 0.25, 0.8, -0.55 }, shade = "#a0bcdc" },
}
place.sea { color = "#14505c", shallow_color = "#38907c", waves = 0.6 }
place.land {
  position = { 0, -26, 0 },
  size = 3072,
  samples = 1025,
  steps = {
    { raise = 125, at = { 100, 0, -100 }, radius = 900, falloff = 260, roughness = 160 },
    {
      raise = 130,
      noise = { seed = 7, frequency = 1 / 600, octaves = 5, ridged = true },
      min_height = 30,
      height_blend = 120,
    },
    { erode = 12, width = 110, min_height = 10, height_blend = 30 },
    { carve = -12, along = GORGE, radius = 46, falloff = 80, roughness = 16 },
    { carve = -12, at = { 560, 0, 40 }, radius = 130, falloff = 150, roughness = 30 },
    {
      carve = 0,
      along = { { 560, 0, 40 }, { 560, 90, 400 }, { 480, 60, 700 }, { 380, 0, 1000 } },
      radius = 50,
      falloff = 130,
    },
    { terrace = 30, strength = 0.5, min_height = 12, height_blend = 20 },
  },
  layers = {
    { color = "#40683c", second_color = "#8c9450" },
    { color = "#8c7c58", second_color = "#a8705c", min_height = 210, height_blend = 60 },
    { color = "#6c6c68", second_color = "#989490", min_slope = 0.7, strata = 0.5, bumps = 0.9 },
  },
  cover = {
    {
      model = "assets/models/pine.glb",
      count = 22000,
      min_height = 4,
      max_height = 220,
      max_slope = 0.65,
      patches = { frequency = 1 / 260 },
      cover = 0.6,
      look = { second_color = "#e0d8a0", wind = 0.06 },
    },
    shapes.BOULDERS,
  },
}
place.waterfall { position = { -224, 70, -180 }, yaw = -1.57, height = 72, width = 16 }
place.waterfall { position = { 134, 70, 160 }, yaw = 1.57, height = 72, width = 12 }
place.cloud { position = { -150, 60, 460 }, radius = 55, color = "#fff4e860" }
place.cloud { position = { 400, 70, -630 }, radius = 60, color = "#fff4e860" }
place.birds { position = { 560, 70, 40 }, count = 20, radius = 90, size = 2 }
