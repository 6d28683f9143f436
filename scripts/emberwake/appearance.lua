-- Draws the dragon.
local dragon = require "dragon"
local game = require "alula.game"
local graphics = require "alula.graphics"

local body_mesh = graphics.primitive { shape = "sphere", radius = 1, segments = 8 }
local wings = graphics.mesh {
  vertices = { 0, 0.2, -0.8, -2.8, 0.5, 0.3, 0, 0.2, 0.8, 0, 0.2, -0.8, 0, 0.2, 0.8, 2.8, 0.5, 0.3 },
}
local membrane = graphics.material { color = "#e0703c", two_sided = true, translucency = 0.6 }

game.on("draw", function(alpha)
  if not dragon.body then return end
  local position, rotation = dragon.body:pose(alpha)
  graphics.draw(
    body_mesh,
    { position = position, rotation = rotation, scale = { 0.45, 0.4, 2 }, color = "#a8382c" }
  )
  graphics.draw(wings, { position = position, rotation = rotation, material = membrane })
  graphics.ground_shadow { position = position }
end)
