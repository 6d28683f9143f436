-- The land that both levels stand on. Metres; +Y is up.
local place = require("alula.level").place

place.sky { palette = "morning" }
place.sea {}
place.land {
  position = { 0, -30, 0 },
  size = 2048,
  steps = {
    { raise = 120, at = { 0, 0, 0 }, radius = 380, falloff = 220, roughness = 110 },
    { raise = 55, noise = { frequency = 1 / 350, octaves = 5 }, min_height = 0, height_blend = 60 },
    {
      carve = -8,
      along = { { 0, 0, 700 }, { 60, 0, 150 }, { -80, 0, -200 }, { 0, 0, -700 } },
      radius = 45,
      falloff = 70,
    },
    { erode = 8, width = 100 },
  },
  cover = {
    {
      model = "assets/models/pine.glb",
      count = 6000,
      min_height = 8,
      max_slope = 0.5,
      patches = { frequency = 1 / 200 },
    },
  },
}
