local graphics = require "alula.graphics"

local SPARK = { vertex_shader = "art/ember.vert", shader = "shaders/sprite.frag", blend = "glow" }

return {
  spark = graphics.material(SPARK),
  flock = graphics.material(SPARK),
  foliage = graphics.material { translucency = 0.45 },
  grass = graphics.material { sway = 0.15, casts_shadow = false },
  weathered = graphics.material { shader = "art/weathered.frag" },
  polished = graphics.material { shine = 0.5 },
}
