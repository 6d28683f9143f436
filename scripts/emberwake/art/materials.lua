-- Rock and masonry need none: they are drawn plain.
local graphics = require "alula.graphics"

return {
  foliage = graphics.material { translucency = 0.45 },
  grass = graphics.material { sway = 0.15, casts_shadow = false },
  polished = graphics.material { shine = 0.5 },
}
