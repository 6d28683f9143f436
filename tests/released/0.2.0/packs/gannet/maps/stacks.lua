-- Chalk cliffs at noon, with a line of sea stacks and an arch.
local place = require("alula.level").place
local shapes = require "maps.shapes"
local stack = shapes.stack

place.sky { palette = "day" }
place.sea { color = "#0c5c8c", shallow_color = "#48d0c0" }
place.land {
  position = { 0, -26, 0 },
  size = 3072,
  samples = 1025,
  steps = {
    { raise = 20, at = { 0, 0, 0 }, radius = 700, falloff = 600, roughness = 200 },
    { raise = 7, noise = { seed = 2, frequency = 1 / 150, octaves = 3 } },
    {
      flatten = 95,
      along = { { -700, 0, 700 }, { -640, 0, 0 }, { -520, 0, -560 }, { 0, 0, -1020 } },
      radius = 300,
      falloff = 34,
      roughness = 90,
    },
    { flatten = 70, at = { 420, 0, 120 }, radius = 150, falloff = 30, roughness = 60 },
    {
      raise = 34,
      noise = { seed = 5, frequency = 1 / 380, octaves = 4 },
      min_height = 40,
      height_blend = 50,
    },
    stack(-110, 420, 26, 85),
    stack(30, 300, 20, 105),
    stack(-120, 170, 30, 70),
    stack(40, 40, 22, 120),
    stack(-90, -110, 18, 60),
    stack(470, -340, 34, 95),
    stack(800, -120, 24, 75),
    stack(560, 620, 40, 60),
    stack(250, 640, 18, 90),
    { erode = 5, width = 50, min_height = 4, height_blend = 10 },
  },
  layers = {
    { color = "#3f7838", second_color = "#8ca84c" },
    { color = "#d8c89c", second_color = "#f0e4c0", max_height = 4, height_blend = 3 },
    { color = "#9c9484", second_color = "#d4ccb8", min_slope = 0.62, strata = 0.55, bumps = 0.8 },
    { color = "#58564c", min_slope = 0.5, max_height = 5, height_blend = 4 },
  },
  cover = { shapes.village(-560, 250, 40), shapes.BOULDERS },
}
place.prop { model = "models/arch.glb", position = { 150, 0, -430 }, yaw = -1.05 }
place.prop { model = "models/lighthouse.glb", position = { 420, 66, 120 } }
place.birds { position = { 40, 110, 40 }, count = 24, radius = 70, size = 2 }
place.birds { position = { 150, 60, -430 }, count = 18, radius = 90, size = 2 }
place.cloud { position = { 500, 330, -700 }, radius = 150 }
place.cloud { position = { -200, 380, 300 }, radius = 130 }
