-- The kind `prop`, a model that collides as it is drawn, and the kind `block`.
local define_block = require "block"
local models = require "models"

---@param game alula.game
return function(game)
  define_block(game)
  game.define("kind", "prop", {
    required = { model = "string" },
    options = { scale = 1, solid = true },
    optional = { color = "any" },
    ranges = { scale = { 0.001, 1000 } },
    build = function(options)
      local look = models.find(game, options.model) --[[@as alula.Model]]
      local collider = options.solid and look:collider() or nil
      if collider then collider.scale = options.scale end
      return { model = look, colliders = { collider } }
    end,
    draw = function(prop, alpha)
      local position, rotation = prop:pose(alpha)
      local look = { position = position, rotation = rotation }
      look.scale, look.color = prop.options.scale, prop.options.color
      prop.parts.model:draw(look)
    end,
  })
end
