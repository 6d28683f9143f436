-- Plain shapes: things to fly round, and volumes that run a level's own logic.
local game = require "alula.game"
local graphics = require "alula.graphics"
local solid = require "kinds.solid"

---@param options table
---@return table options that a collider and a primitive mesh both take
local function shape_of(options)
  local shape = options.shape or (options.size and "box" or "sphere")
  return { shape = shape, size = options.size, radius = options.radius, height = options.height }
end

local SHAPE = { shape = "string", size = "vector", radius = "number", height = "number" }

game.define("kind", "obstacle", {
  options = { color = "#b79c86", surface = "wall" },
  optional = SHAPE,
  build = function(options)
    local shape = shape_of(options)
    if shape.shape == "cylinder" or shape.shape == "capsule" then
      shape.height = shape.height or 2
    end
    local mesh = graphics.primitive(shape)
    shape.surface = options.surface
    local look = { mesh = mesh, material = graphics.material { color = options.color } }
    return { looks = { look }, colliders = { shape } }
  end,
  draw = solid.draw,
})

-- It does nothing by itself: give it `on_enter` or `on_leave`.
game.define("kind", "trigger", {
  optional = SHAPE,
  build = function(options)
    local shape = shape_of(options)
    shape.trigger = true
    return { colliders = { shape } }
  end,
})
