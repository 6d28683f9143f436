-- Red rocks at sunset, round a lighthouse.
local place = require("alula.level").place
local shapes = require "maps.shapes"
local stack = shapes.stack

place.sky { palette = "evening" }
place.sea { color = "#1c3468", shallow_color = "#4c94a4", waves = 1.6 }
place.land {
  position = { 0, -26, 0 },
  size = 3072,
  samples = 1025,
  steps = {
    { raise = 16, at = { 0, 0, 0 }, radius = 900, falloff = 500 },
    {
      raise = 24,
      noise = { seed = 11, frequency = 1 / 130, octaves = 4 },
      at = { 0, 0, 0 },
      radius = 900,
      falloff = 400,
    },
    stack(0, 0, 85, 44),
    stack(-430, -300, 130, 110),
    stack(-560, 240, 60, 80),
    stack(-330, 420, 26, 95),
    stack(430, -380, 90, 70),
    stack(640, 20, 30, 115),
    stack(400, 380, 110, 55),
    stack(60, -700, 44, 130),
    {
      raise = 16,
      noise = { seed = 4, frequency = 1 / 120, octaves = 3 },
      min_height = 50,
      height_blend = 20,
    },
    { terrace = 16, strength = 0.7, min_height = 4, height_blend = 6 },
    { erode = 4, width = 45 },
  },
  layers = {
    { color = "#70803c", second_color = "#c0a858" },
    { color = "#4c3c40", second_color = "#785850", max_height = 12, height_blend = 8, bumps = 0.9 },
    { color = "#8c4838", second_color = "#d08c60", min_slope = 0.55, strata = 0.8, bumps = 0.8 },
  },
  cover = { shapes.village(400, 380, 22), shapes.BOULDERS },
}
place.prop { model = "models/lighthouse.glb", position = { 0, 44, 0 }, scale = 1.4 }
place.prop { model = "models/cottage.glb", position = { 26, 46, 18 }, yaw = 0.5 }
place.prop { model = "models/arch.glb", position = { -250, 0, -620 }, yaw = 1.4, color = "#d08868" }
place.birds { position = { 0, 110, 0 }, count = 22, radius = 70, size = 2 }
place.cloud { position = { -600, 330, -600 }, radius = 170, color = "#ffc0a080" }
