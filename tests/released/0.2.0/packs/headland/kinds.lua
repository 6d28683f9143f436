local flyer = require "flyer"
local game = require "alula.game"
local graphics = require "alula.graphics"
local land = require "land"
local level = require "alula.level"
local plants = require "plants"
local vec3 = require "alula.vec3"

local SKY = {
  sun = vec3.heading(0.9, 0.17),
  light = vec3.heading(1.1, 0.36),
  zenith = "#24559c",
  middle = "#86a6d8",
  horizon = "#ffc48c",
  far_horizon = "#e4c4bc",
  sun_color = "#ffd8a8",
  sun_strength = 2.6,
  shade = "#84a0cc",
  cloud_color = "#ffe8d0",
  cloud_shade = "#7894b8",
  clouds = false,
  haze = 5200,
  stars = 0,
}

local foliage = graphics.material { translucency = 0.4 }
local PINES =
  { material = foliage, far_mesh = plants.far_pine, wind = 0.08, second_color = "#e4d8a0" }
local OAKS =
  { material = foliage, far_mesh = plants.far_oak, wind = 0.06, second_color = "#ffc898" }

game.define("kind", "island", {
  build = function()
    return {
      colliders = {
        land.ground:collider(),
        land.pines:collider { radius = 0.8, height = 11 },
        land.oaks:collider { radius = 0.8, height = 8 },
      },
    }
  end,
  draw = function()
    graphics.sky(SKY)
    land.ground:draw { material = land.material }
    land.pines:draw(plants.pine, PINES)
    land.oaks:draw(plants.oak, OAKS)
    land.boulders:draw(plants.boulder, { second_color = "#e0c0a8", range = 400 })
  end,
})

game.define("kind", "sea", {
  build = function()
    return { colliders = { land.sea:collider { skim = 4 }, land.sea:collider() } }
  end,
  enter = function(_, body, trigger)
    if trigger.layer == "skim" then flyer.skimming = true end
    if trigger.layer == "water" then body:push { 0, 14, 0 } end
  end,
  leave = function(_, _, trigger)
    if trigger.layer == "skim" then flyer.skimming = false end
  end,
  draw = function(_, alpha)
    local time = level.time + (alpha - 1) / 120
    land.sea:draw { time = time }
    if not flyer.skimming then return end
    local at = flyer.body:pose(alpha)
    graphics.particles {
      position = { at.x, land.sea:height(at.x, at.z, time), at.z },
      velocity = flyer.body.velocity * -0.3 + { 0, 3, 0 },
      acceleration = { 0, -9, 0 },
      scatter = 2.5,
      count = 90,
      life = 0.7,
      size = 0.35,
      color = "#e8f4ff",
    }
  end,
})
