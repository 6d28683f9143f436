-- Draws what goes with the dragon: its embers, and the motes that show its speed.
local camera = require "camera"
local dragon = require "dragon"
local effects = require "art.effects"
local embers = require "embers"
local game = require "alula.game"
local graphics = require "alula.graphics"
local materials = require "art.materials"
local rules = require "skill.rules"

-- These formations are chosen for their shape, which must stay plain to see.
local SWIRLING = { ["emberwake:v"] = true, ["emberwake:cloud"] = true }
local SWIRLS_FROM, SWIRLS_FULLY = 30, 70

local swirl = 0

---@param alpha number
---@param seconds number
local function draw_flock(alpha, seconds)
  local flock, share =
    embers.state.flock, (embers.count() - SWIRLS_FROM) / (SWIRLS_FULLY - SWIRLS_FROM)
  local may_swirl = SWIRLING[embers.state.flown]
    and flock:count "sent" == 0
    and not camera.reduced_motion.value
  local wanted = may_swirl and math.max(0, math.min(1, share)) or 0
  swirl = wanted + (swirl - wanted) * math.exp(-3 * seconds)
  local leader, rotation = dragon.body:pose(alpha)
  materials.flock:set {
    uniforms = { leader = leader, heading = rotation:rotate { 0, 0, -1 }, swirl = swirl },
  }
  graphics.flock(
    flock,
    { alpha = alpha, size = 1.1, color = "#ff6a24", glow = 0.2, material = materials.flock }
  )
  graphics.flock(
    flock,
    { alpha = alpha, size = 0.34, color = "#ffb450", glow = 8, material = materials.flock }
  )
end

game.on("draw", function(alpha, seconds)
  if not dragon.body then return end
  if not camera.reduced_motion.value then
    effects.motes(dragon.rig:view(alpha).position, dragon.body.velocity)
    if dragon.gale > 0 then effects.gust(dragon.body.position, dragon.wind) end
  end
  if dragon.side_on and not dragon.on_foot then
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
  draw_flock(alpha, seconds)
end)
