local graphics = require "alula.graphics"

return {
  foliage = graphics.material { translucency = 0.45 },
  grass = graphics.material { sway = 0.15, casts_shadow = false },
  weathered = graphics.material { shader = "art/weathered.frag" },
  polished = graphics.material { shine = 0.5 },
}
