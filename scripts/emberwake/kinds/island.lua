local dressing = require "art.dressing"
local game = require "alula.game"
local graphics = require "alula.graphics"
local grass = require "art.grass"
local island = require "art.island"
local materials = require "art.materials"
local solid = require "kinds.solid"
local styles = require "art.styles"

game.define("kind", "island", {
  options = { radius = 40, seed = 1, density = 1 },
  optional = { depth = "number", hills = "number", clearing = "number", style = "string" },
  choices = { style = styles.NAMES },
  build = solid.remember(function(options)
    assert(
      options.radius >= 4 and options.radius <= 400,
      "an island's radius must be from 4 to 400"
    )
    local parts = solid.of(styles.dye(island(options), options.style))
    if options.density > 0 then
      solid.add(parts, dressing(options), { surface = "slick", material = materials.foliage })
      local look = { material = materials.grass, range = options.radius + 70 }
      solid.add_look(parts, graphics.mesh(styles.dye(grass(options), options.style)), look)
    end
    return parts
  end),
  draw = solid.draw,
})
