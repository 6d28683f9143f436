-- Lanterns that float to either side of a line, and light the rock beside it. They are only drawn.
local colors = require "art.colors"
local game = require "alula.game"
local graphics = require "alula.graphics"
local shape = require "art.shape"
local spline = require "alula.spline"
local vec3 = require "alula.vec3"

local SEEN_WITHIN, LIGHTS_WITHIN, LONGEST = 380, 150, 20000

local FRAME, PAPER = colors.hex "#40383c", { 1.5, 1.5, 1.5 }
local LANTERN = graphics.mesh(shape.lathe({
  { 0, -2.6, FRAME },
  { 0.12, -1.3, FRAME },
  { 0.5, -1.1, FRAME },
  { 0.55, -1, PAPER },
  { 0.85, 0.5, PAPER },
  { 0.6, 1, PAPER },
  { 1.1, 1, FRAME },
  { 0, 1.7, FRAME },
}, 6))
local HALO =
  graphics.material { shader = "shaders/sprite.frag", blend = "glow", color = "#ffffff70" }

-- Filled afresh for each lantern.
local at = vec3()
local body = { position = at, material = graphics.material { casts_shadow = false } }
local halo, light = { position = at, material = HALO }, { position = at, radius = 34 }

game.define("kind", "lanterns", {
  required = { through = "points" },
  options = { color = "#70e0d0", width = 8, apart = 30 },
  ranges = { width = { 0, 200 }, apart = { 5, 1000 }, position = { -1e6, 1e6 } },
  build = function(options)
    local line, places = spline.new { options.position, unpack(options.through) }, {}
    assert(line.length < LONGEST, "a line of lanterns can be 20 km long at most")
    for i = 1, line.length / options.apart - 0.5 do
      local point, way = line:at(i * options.apart)
      local across = vec3.heading(way:angles() + math.pi * (i % 2 - 0.5)) * options.width
      places[i] = point + across + { 0, 2 + i % 3 * 1.5, 0 }
    end
    return { places = places, middle = line:at(line.length / 2), extent = line.length / 2 }
  end,
  draw = function(lanterns)
    local parts, eye = lanterns.parts, graphics.ray(0, 0)
    if eye:distance(parts.middle) > parts.extent + SEEN_WITHIN then return end
    local color = lanterns.options.color
    body.color, light.color, halo.color = color, color, color
    for i, place in ipairs(parts.places) do
      local distance = eye:distance(place)
      if distance < SEEN_WITHIN then
        at.x, at.y, at.z = place.x, place.y + 0.4 * math.sin(game.time + i), place.z
        body.scale = math.min(1, (SEEN_WITHIN - distance) / 60)
        graphics.draw(LANTERN, body)
        halo.size = 7 * body.scale
        graphics.sprite(halo)
        light.strength = 5 * math.min(1, (LIGHTS_WITHIN - distance) / 50)
        if light.strength > 0 then graphics.light(light) end
      end
    end
  end,
})
