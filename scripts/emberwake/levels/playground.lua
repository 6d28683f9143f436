-- Every mechanic within a minute's flight. The start faces north, which is −Z; east is +X.
local game = require "alula.game"
local level = require "alula.level"
local player = require "emberwake:player"
local vec3 = require "alula.vec3"
local place = level.place

level.describe { title = "level.playground" }

place.sky { palette = "dusk" }
place.start { position = { 0, 52, 330 }, speed = 24 }

-- The way in: a trail of embers through a ring, which pays out the first time.
place.embers { position = { 0, 52, 285 }, to = { 0, 46, 205 }, count = 7, bend = { 0, 1, 0 } }
place.ring { position = { 0, 44, 185 }, radius = 8, surface = "slick" }
place.trigger {
  position = { 0, 44, 185 },
  radius = 6,
  on_enter = function(trigger)
    if trigger.state.paid then return end
    trigger.state.paid = true
    for i = 1, 5 do
      game.after(0.08 * i, "bonus", trigger.position)
    end
  end,
}
game.on("bonus", function(position)
  player.gather(position, "spiral")
end)
place.embers {
  position = { 0, 40, 160 },
  to = { -14, 10, 48 },
  count = 9,
  bend = { 12, -4, 0 },
  motion = "bob",
}

-- The home island: ground to walk on, and ruins to swerve among.
place.island { position = { 0, 0, 0 }, radius = 78, hills = 0.8, clearing = 52, seed = 3 }
place.beacon { position = { 0, 0, -12 }, lit = true }
place.arch { position = { -16, 0, 36 }, yaw = 0.3 }
place.tower { position = { 30, 0, -28 }, height = 44, radius = 6 }
place.wall { position = { -30, 0, -14 }, yaw = 1.2, length = 30, height = 9 }
place.wall { position = { -16, 0, -38 }, yaw = 0.3, length = 22, seed = 4 }
place.embers { position = { 0, 1.8, -12 }, radius = 13, count = 10, motion = "buzz", reach = 1.5 }
for step = 1, 4 do
  place.obstacle { position = { 12 + 3 * step, 0, 2 }, size = { 3, step, 5 }, surface = "ground" }
end

-- Each noise, and then each way of following, side by side.
for i, motion in ipairs { "none", "buzz", "buzz_x", "sway", "bob", "spiral" } do
  place.showcase { position = { 3 + 4 * i, 1.5, 30 }, motion = motion }
end
for i, follow in ipairs { "lerp", "snap", "seek" } do
  place.showcase {
    position = { 26 + 7 * i, 1.5, 22 },
    follow = follow,
    label = "follow." .. follow,
    swing = 2.5,
  }
end

-- West: a heap of spires to ride, and stones to shape into more wall.
place.sign { position = { -175, 62, 110 }, text = "sign.ride" }
place.spire { position = { -170, 0, 100 }, height = 58, radius = 13, seed = 1 }
place.spire { position = { -186, -6, 88 }, height = 74, radius = 15, seed = 2 }
place.spire { position = { -192, 0, 112 }, height = 50, radius = 11, seed = 3 }
place.spire { position = { -210, -4, 96 }, height = 44, radius = 12, seed = 4 }
place.hazard { position = { -226, 8, 96 } }
place.embers { position = { -120, 30, 170 }, to = { -156, 14, 112 }, count = 6, motion = "buzz_x" }

place.sign { position = { -150, 48, -10 }, text = "sign.shape" }
place.drift_stone { position = { -135, 26, 4 }, yaw = 0.4 }
place.drift_stone { position = { -150, 26, -8 }, yaw = 1.3 }
place.drift_stone {
  position = { -176, 26, -22 },
  outline = { -10, -8, 10, -8, 10, -2, -3, -2, -3, 10, -10, 10 },
}

-- East: targets that stand and move, among hazards.
place.sign { position = { 170, 52, 90 }, text = "sign.lock" }
place.island { position = { 175, 0, 85 }, radius = 46, clearing = 30, seed = 8 }
place.target { position = { 160, 26, 100 } }
place.target { position = { 192, 16, 78 }, radius = 3.5 }
place.target { position = { 150, 38, 55 }, to = { 205, 32, 50 } }
place.hazard { position = { 132, 24, 84 }, seed = 2 }
place.hazard { position = { 178, 12, 125 }, to = { 178, 42, 125 }, seed = 3 }
place.embers { position = { 70, 36, 190 }, to = { 132, 30, 132 }, count = 8, bend = { 10, 0, 10 } }

-- North: an updraft to a high island, a jetstream back down, and a crosswind.
place.wind { position = { 0, -20, -130 }, to = { 0, 130, -130 }, radius = 22, speed = 16 }
place.embers { position = { 0, 70, -130 }, radius = 18, count = 10, motion = "bob" }
place.island { position = { 60, 105, -260 }, radius = 52, seed = 5 }
place.tower { position = { 60, 105, -260 }, height = 38, ruined = true }
place.jetstream { position = { 150, 120, -250 }, to = { 290, 40, 150 } }
place.embers { position = { 185, 100, -150 }, to = { 276, 48, 110 }, count = 10 }
place.wind { position = { -130, 50, -150 }, to = { -40, 50, -230 }, speed = 14 }

-- South-west: a course flown side-on, over and round three stones.
place.sign { position = { -95, 66, 305 }, text = "sign.side_on" }
place.ring { position = { -95, 50, 305 }, yaw = math.pi / 2, radius = 7, surface = "slick" }
place.side_on { position = { -200, 50, 305 }, length = 200, height = 90 }
place.embers { position = { -105, 50, 305 }, to = { -140, 56, 305 }, count = 5, reach = 5 }
place.spire { position = { -165, 40, 305 }, height = 18, radius = 12, seed = 6 }
place.island { position = { -215, 72, 305 }, radius = 17, depth = 16, density = 0, seed = 7 }
place.spire { position = { -262, 36, 305 }, height = 22, radius = 11, seed = 9 }

-- Islands near the start, and a far ring of them for the horizon.
place.island { position = { -62, 22, 245 }, radius = 24, seed = 11 }
place.island { position = { 74, 62, 235 }, radius = 17, seed = 12 }
place.island { position = { -40, 96, 90 }, radius = 14, seed = 13 }
for i = 1, 11 do
  local out = vec3.heading(i * 0.571 + 0.2) * (520 + 130 * (i % 3))
  place.island {
    position = out + { 0, 45 * (i * 3 % 5) - 60, 0 },
    radius = 44 + 13 * (i % 4),
    seed = 20 + i,
    density = 0.3,
  }
end
