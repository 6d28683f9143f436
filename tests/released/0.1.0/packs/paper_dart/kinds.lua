-- What a level can place.
local dart = require "dart"
local game = require "alula.game"
local graphics = require "alula.graphics"

local lift = game.tunable("lift", 9, { min = 0, max = 40, unit = "m/s" })

local cube = graphics.primitive()

game.define("kind", "block", {
  required = { size = "vector" },
  options = { color = "#c98f78" },
  build = function(options)
    return { colliders = { { shape = "box", size = options.size } } }
  end,
  draw = function(block)
    local options = block.options
    graphics.draw(cube, { position = block.position, scale = options.size, color = options.color })
  end,
})

game.define("kind", "hoop", {
  options = { radius = 4 },
  state = { taken = false },
  build = function(options)
    local rim = {}
    for i = 0, 32 do
      local angle = i * math.pi / 16
      rim[i + 1] = options.position
        + { options.radius * math.cos(angle), options.radius * math.sin(angle), 0 }
    end
    return {
      rim = rim,
      colliders = { { shape = "sphere", radius = options.radius, trigger = true } },
    }
  end,
  enter = function(hoop, body)
    if hoop.state.taken then return end
    hoop.state.taken, dart.hoops = true, dart.hoops + 1
    body:push { 0, lift.value, 0 }
  end,
  draw = function(hoop)
    if hoop.state.taken then return end
    graphics.ribbon(hoop.parts.rim, { width = 0.7, color = "#ffd060", glow = 2, softness = 0.3 })
  end,
})
