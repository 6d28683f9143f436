-- Draws what goes with the dragon: its embers, and the motes that show its speed.
local camera = require "camera"
local dragon = require "dragon"
local effects = require "art.effects"
local embers = require "embers"
local game = require "alula.game"
local graphics = require "alula.graphics"
local rules = require "skill.rules"

game.on("draw", function(alpha)
  if not dragon.body then return end
  if not camera.reduced_motion.value then
    effects.motes(dragon.rig:view(alpha).position, dragon.body.velocity)
    if dragon.gale > 0 then effects.gust(dragon.body.position, dragon.wind) end
  end
  if dragon.course and not dragon.on_foot then
    -- Side-on it is far off and its wings are edge-on, so a glow behind it picks it out.
    local at = dragon.body:pose(alpha)
    local behind = at + (at - dragon.rig:view(alpha).position):normalized() * 14
    graphics.sprite { position = behind, size = 22, color = "#ffe0c060" }
  end
  -- The flock is the dragon's lamp.
  local count = math.min(embers.count(), 150)
  if count > 0 and rules.earned.value then
    local lamp = { position = dragon.body:pose(alpha) + { 0, 3, 0 }, color = "#ff9a50" }
    lamp.radius, lamp.strength = 14 + 5 * math.sqrt(count), 0.5 + count / 150
    graphics.light(lamp)
  end
  graphics.flock(embers.state.flock, { alpha = alpha, size = 1.1, color = "#ff6a24", glow = 0.2 })
  graphics.flock(embers.state.flock, { alpha = alpha, size = 0.34, color = "#ffb450", glow = 8 })
end)
