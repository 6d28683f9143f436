-- Targets to lock on to, and hazards to keep off.
local dragon = require "dragon"
local effects = require "art.effects"
local embers = require "embers"
local game = require "alula.game"
local graphics = require "alula.graphics"
local level = require "alula.level"
local player = require "player"
local quat = require "alula.quat"
local sentinel = require "art.sentinel"
local solid = require "kinds.solid"
local thorns = require "art.thorns"

local STRUCK_SECONDS, WATCH_RESPONSE = 1.5, 2

-- Moving a collider is costly, so thorns further off than this are only drawn as swinging.
local FELT_WITHIN = 70

---Where it is on its swing between its place and `to`.
---@param object alula.Object
---@param seconds number
---@return alula.Vec3
local function swing(object, seconds)
  local options = object.options
  if not options.to then return object.position end
  local share = 0.5 - 0.5 * math.cos(2 * math.pi * seconds / options.period)
  return options.position:lerp(options.to, share)
end

game.define("kind", "target", {
  options = { radius = 2.5, period = 12 },
  optional = { to = "vector", radius = "positive", period = "positive" },
  state = { struck_at = -math.huge },
  build = function(options)
    local geometry, eye = sentinel(options)
    local core = { shape = "sphere", radius = options.radius, surface = "slick" }
    return { looks = { { mesh = graphics.mesh(geometry) } }, eye = eye, colliders = { core } }
  end,
  tick = function(target, dt)
    if target.options.to then target:move { position = swing(target, level.time) } end
    if dragon.target ~= target then return end
    local watching = quat.angles((dragon.body.position - target.position):angles())
    target:move { rotation = target.rotation:lerp(watching, 1 - math.exp(-WATCH_RESPONSE * dt)) }
    local ready = game.time - target.state.struck_at > STRUCK_SECONDS
    if ready and embers.have_reached(target.position, 1.5 * target.options.radius) then
      target.state.struck_at = game.time
      game.emit("struck", { target = target, position = target.position })
    end
  end,
  draw = function(target, alpha)
    solid.draw(target, alpha)
    local position, rotation = target:pose(alpha)
    local since = game.time - target.state.struck_at
    local struck = since < STRUCK_SECONDS
    graphics.sprite {
      position = position + rotation:rotate(target.parts.eye),
      size = target.options.radius * (struck and 1.6 or 0.8),
      color = struck and "#ffb450" or "#7fd4ff",
      glow = 4,
    }
    if struck then effects.burst(position, since) end
  end,
})

local build_hazard = solid.remember(function(options)
  return {
    mesh = graphics.mesh(thorns(options)),
    colliders = { { shape = "sphere", radius = options.radius, trigger = true } },
  }
end)

game.define("kind", "hazard", {
  options = { radius = 3.5, period = 8, seed = 1 },
  optional = { to = "vector", radius = "positive", period = "positive" },
  build = function(options)
    return build_hazard { radius = options.radius, seed = options.seed }
  end,
  tick = function(hazard)
    if not hazard.options.to or not dragon.body then return end
    local at, player_at = swing(hazard, level.time), dragon.body.position
    local nearest = math.min(at:distance(player_at), hazard.position:distance(player_at))
    if nearest < FELT_WITHIN + hazard.options.radius then hazard:move { position = at } end
  end,
  enter = function(hazard, body)
    if body == dragon.body then player.knock(hazard.position) end
  end,
  draw = function(hazard, alpha)
    local at = swing(hazard, level.time + (alpha - 1) / 120)
    graphics.draw(hazard.parts.mesh, { position = at, rotation = hazard.rotation })
    graphics.sprite { position = at, size = 3.5 * hazard.options.radius, color = "#ff285060" }
  end,
})

return { swing = swing }
