local level = require "alula.level"
local solids = require "solids"
local vec3 = require "alula.vec3"
local place = level.place

local heights = {}
for i = 0, 40 * 40 - 1 do
  heights[i + 1] = 2 * math.sin(i % 40 * 0.7) * math.cos(math.floor(i / 40) * 0.9)
end
place.solid {
  position = { -200, 0, -200 },
  collider = {
    shape = "heightfield",
    heights = heights,
    columns = 40,
    spacing = 10,
    surface = "ground",
  },
}
for i = 1, 18 do
  place.solid {
    position = vec3.heading(i * 2.4) * (22 + 2 * i) + { 0, 8, 0 },
    yaw = i,
    roll = i / 50,
    collider = solids[i % #solids + 1],
  }
end
place.solid { position = { 0, 7, 0 }, collider = { shape = "sphere", radius = 12, trigger = true } }
place.modes {}
