-- Draws what goes with the dragon: its embers, and the motes that show its speed.
local camera = require "camera"
local dragon = require "dragon"
local effects = require "art.effects"
local embers = require "embers"
local game = require "alula.game"
local graphics = require "alula.graphics"

game.on("draw", function(alpha)
  if not dragon.body then return end
  if not camera.reduced_motion.value then
    effects.motes(dragon.rig:view(alpha).position, dragon.body.velocity)
    if dragon.gale > 0 then effects.gust(dragon.body.position, dragon.wind) end
  end
  graphics.flock(embers.state.flock, { alpha = alpha, size = 1.1, color = "#ff6a24", glow = 0.2 })
  graphics.flock(embers.state.flock, { alpha = alpha, size = 0.34, color = "#ffb450", glow = 8 })
end)
