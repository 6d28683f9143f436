-- Gathering: the way winds in toward a great tree, and each beacon burns more embers than the last.
local layout = require "emberwake:layout"
local level = require "alula.level"
local vec3 = require "alula.vec3"
local place = level.place

level.describe { title = "level.orchard" }
place.sky { palette = "rose" }
place.medals { gold = 140, silver = 165, bronze = 210 }
place.start { position = { -330, 110, 800 }, yaw = -0.55 }
layout.horizon({ 0, 40, 0 }, 1000)

place.island { position = { 0, 0, 0 }, radius = 150, hills = 2, clearing = 85, seed = 7 }
place.great_tree { position = { 0, 0, 0 }, height = 240 }
place.secret { position = { 0, 275, 0 } }

layout.route {
  from = { -330, 110, 800 },
  embers = 6,
  { -235, 104, 645, hint = "hint.fuel" },
  { -80, 80, 570, hint = "hint.fuel" },
  { 90, 100, 610, hint = "hint.thorns" },
  { 260, 70, 560, hint = "hint.thorns" },
  { 400, 80, 440 },
}
for _, at in ipairs {
  { -10, 98, 600 },
  { 20, 82, 584 },
  { 170, 96, 598 },
  { 200, 68, 596 },
  { 330, 84, 516 },
} do
  place.hazard { position = at, radius = 6 }
end
place.island { position = { 520, 50, 300 }, radius = 60, clearing = 32, seed = 8 }
place.great_tree { position = { 555, 49, 290 }, height = 44, seed = 2 }
place.beacon { position = { 520, 50, 300 }, cost = 20 }
place.embers { position = { 520, 82, 300 }, radius = 70, count = 12 }

-- Through three wreaths of thorns, each with a swarm at its heart.
layout.route {
  from = { 520, 70, 300 },
  embers = 5,
  { 590, 80, 130 },
  { 560, 120, -50, hint = "hint.swarm" },
  { 560, 70, -230 },
  { 440, 30, -380 },
  { 280, 60, -490 },
  { 90, 110, -540 },
}
for _, wreath in ipairs { { 574, 104, 40, 0 }, { 506, 44, -318, 0.7 }, { 186, 86, -521, 1.3 } } do
  local centre = vec3(wreath[1], wreath[2], wreath[3])
  place.embers { position = centre, worth = 8, motion = "buzz" }
  for i = 1, 6 do
    local out = vec3.heading(wreath[4] + math.pi / 2, i * math.pi / 3) * 18
    place.hazard { position = centre + out, radius = 6 }
  end
end
place.island { position = { -100, 90, -540 }, radius = 58, clearing = 32, seed = 9 }
place.great_tree { position = { -110, 89, -574 }, height = 44, seed = 2 }
place.beacon { position = { -100, 90, -540 }, cost = 45 }
place.embers { position = { -100, 122, -540 }, radius = 70, count = 14, motion = "bob" }
place.secret { position = { -100, -4, -540 } }

-- Past thorns that swing, through a crosswind, and round under the boughs.
layout.route {
  from = { -100, 110, -540 },
  embers = 7,
  { -280, 120, -460 },
  { -420, 80, -320 },
  { -470, 50, -140 },
  { -430, 90, 40 },
  { -310, 130, 170 },
}
place.hazard { position = { -362, 70, -394 }, to = { -362, 130, -394 }, radius = 6, period = 5 }
place.hazard { position = { -490, 62, -222 }, to = { -425, 62, -228 }, radius = 6, period = 6 }
place.hazard { position = { -462, 100, -42 }, to = { -462, 40, -42 }, radius = 6, period = 4 }
place.wind { position = { -470, 110, 190 }, to = { -290, 110, 30 }, radius = 32, speed = 11 }
layout.route {
  from = { -310, 130, 170 },
  embers = 8,
  islets = false,
  { -130, 100, 200 },
  { 50, 70, 180 },
  { 170, 52, 60 },
  { 130, 42, -90 },
  { -10, 34, -130 },
  { -100, 28, -50 },
}
place.embers { position = { 0, 24, 0 }, radius = 76, count = 12, worth = 2, motion = "spiral" }
place.beacon { position = { -34, 0, 50 }, size = 1.4, cost = 70 }
