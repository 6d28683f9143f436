-- Gathering: the way winds round a great tree and up to its crown, and the beacons burn embers.
local layout = require "emberwake:layout"
local level = require "alula.level"
local vec3 = require "alula.vec3"
local place = level.place

level.describe { title = "level.earlier/orchard" }
place.sky { palette = "rose" }
place.medals { gold = 150, silver = 185, bronze = 250 }
place.start { position = { 60, 110, 1120 } }
layout.horizon({ 0, 40, 100 }, 1150)

place.island { position = { 0, 0, 0 }, radius = 150, hills = 2, clearing = 85, seed = 7 }
place.great_tree { position = { 0, 0, 0 }, height = 260 }
place.secret { position = { 0, 40, -45 } }

layout.route {
  from = { 60, 110, 1120 },
  embers = 6,
  { 50, 104, 960, hint = "hint.fuel", frame = "trees" },
  { -20, 84, 810, hint = "hint.fuel" },
  { 40, 100, 660, hint = "hint.thorns", frame = "trees" },
  { 140, 72, 520, hint = "hint.thorns" },
  { 340, 80, 430, frame = "trees" },
}
for _, at in ipairs {
  { -4, 102, 750 },
  { 20, 82, 730 },
  { 70, 100, 600 },
  { 104, 70, 570 },
  { 240, 88, 464 },
} do
  place.hazard { position = at, radius = 6 }
end
place.island { position = { 520, 50, 300 }, radius = 60, clearing = 32, seed = 8 }
place.great_tree { position = { 555, 49, 290 }, height = 44, seed = 2 }
place.beacon { position = { 520, 50, 300 }, cost = 15 }
place.embers { position = { 520, 82, 300 }, radius = 70, count = 12, worth = 2 }

-- Through three wreaths of thorns, each with a swarm at its heart.
layout.route {
  from = { 520, 70, 300 },
  embers = 5,
  { 590, 80, 130 },
  { 560, 120, -50, hint = "hint.swarm" },
  { 560, 70, -230, frame = "trees" },
  { 440, 30, -380 },
  { 280, 60, -490, frame = "trees" },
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
place.beacon { position = { -100, 90, -540 }, cost = 40 }
place.embers { position = { -100, 122, -540 }, radius = 70, count = 12, worth = 3, motion = "bob" }
place.secret { position = { -100, -4, -540 } }

-- Past thorns that swing, and through a crosswind.
layout.route {
  from = { -100, 110, -540 },
  embers = 7,
  { -280, 120, -460, frame = "trees" },
  { -420, 80, -320 },
  { -490, 50, -140, frame = "trees" },
  { -570, 80, 30 },
  { -570, 100, 200 },
}
place.hazard { position = { -362, 70, -394 }, to = { -362, 130, -394 }, radius = 6, period = 5 }
place.hazard { position = { -495, 62, -222 }, to = { -430, 62, -228 }, radius = 6, period = 6 }
place.hazard { position = { -538, 100, -50 }, to = { -538, 40, -50 }, radius = 6, period = 4 }
place.wind { position = { -680, 90, 115 }, to = { -470, 90, 115 }, radius = 36, speed = 11 }
place.island { position = { -470, 72, 330 }, radius = 58, clearing = 32, seed = 9 }
place.beacon { position = { -470, 72, 330 }, cost = 40 }
place.embers { position = { -470, 104, 330 }, radius = 70, count = 12, worth = 3 }

-- Under the boughs, and round and up to the crown on rising air.
place.wind { position = { 0, 70, 0 }, to = { 0, 250, 0 }, radius = 260, speed = 5 }
local climb = {
  from = { -470, 92, 330 },
  embers = 5,
  worth = 2,
  islets = false,
  { -310, 84, 250, hint = "hint.crown", frame = "trees" },
  { -160, 52, 150, hint = "hint.crown" },
  { 0, 38, 90 },
}
for i, radius in ipairs { 155, 190, 200, 180, 155, 135, 150 } do
  local out = vec3.heading(math.pi + 0.85 * i) * radius
  table.insert(climb, { out.x, 12 + 42 * i, out.z, radius = 11 })
end
layout.route(climb)
place.island { position = { 0, 284, 0 }, radius = 48, depth = 30, clearing = 38, seed = 10 }
place.embers { position = { 0, 314, 0 }, radius = 66, count = 12, worth = 4, motion = "spiral" }
place.beacon { position = { 0, 284, 0 }, size = 1.4, cost = 70 }
