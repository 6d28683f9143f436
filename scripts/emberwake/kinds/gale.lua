-- A ball of storm round a calm eye. It blows outward faster than a dive, so the ways in are a
-- jetstream, a wall to ride, or a path to walk.
local camera = require "camera"
local course = require "course"
local dragon = require "dragon"
local draw_storm = require "art.storm"
local game = require "alula.game"
local player = require "player"

-- Metres: the wind builds over EDGE, and for CUSHION round the eye it blows inward, so that a
-- dragon which has got in is not thrown out again.
local EDGE, CUSHION = 12, 20
local CALMING_SECONDS = 2.5

game.define("kind", "gale", {
  options = { radius = 170, eye = 90, speed = 66 },
  optional = { before = "id", way_in = "vector", hint = "string" },
  ranges = { speed = { -10000, 10000 }, radius = { 0, 100000 } },
  build = function(options)
    assert(options.radius > options.eye + CUSHION, "a gale's radius must be 20 m more than its eye")
    return {}
  end,
  tick = function(gale)
    local options = gale.options
    if not dragon.body or not course.allows(options) then return end
    local out = dragon.body.position - gale.position
    local distance = out:length()
    local strength = math.min(options.radius - distance, distance - options.eye, EDGE) / EDGE
    if strength <= 0 then return end
    local outward = distance > options.eye + CUSHION and 1 or -1
    player.blow { wind = out * (outward * strength * options.speed / distance), gale = strength }
  end,
  draw = function(gale, alpha)
    local calm = (course.since(gale.options.before or "") or 0) / CALMING_SECONDS
    if calm >= 1 then return end
    draw_storm({
      position = gale.position,
      radius = gale.options.radius * (1 + calm * calm),
      opacity = 1 - calm,
      lightning = not camera.reduced_motion.value,
    }, game.time + alpha / 120)
  end,
})
