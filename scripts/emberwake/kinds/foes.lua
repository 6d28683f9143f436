-- Targets to lock on to, and hazards to keep off.
local dragon = require "dragon"
local effects = require "art.effects"
local embers = require "embers"
local game = require "alula.game"
local graphics = require "alula.graphics"
local player = require "player"
local quat = require "alula.quat"
local sentinel = require "art.sentinel"
local solid = require "kinds.solid"
local thorns = require "art.thorns"

local STRUCK_SECONDS, WATCH_RESPONSE = 1.5, 2

---Swings between its place and `to`, if it has one.
---@param object alula.Object
---@param dt number
local function patrol(object, dt)
  local options, state = object.options, object.state
  if not options.to then return end
  state.phase = (state.phase + dt / options.period) % 1
  object:move {
    position = options.position:lerp(options.to, 0.5 - 0.5 * math.cos(2 * math.pi * state.phase)),
  }
end

game.define("kind", "target", {
  options = { radius = 2.5, period = 12 },
  optional = { to = "vector" },
  state = { phase = 0, struck_at = -math.huge },
  build = function(options)
    local geometry, eye = sentinel(options)
    local core = { shape = "sphere", radius = options.radius, surface = "slick" }
    return { looks = { { mesh = graphics.mesh(geometry) } }, eye = eye, colliders = { core } }
  end,
  tick = function(target, dt)
    patrol(target, dt)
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
    looks = { { mesh = graphics.mesh(thorns(options)) } },
    colliders = { { shape = "sphere", radius = options.radius, trigger = true } },
  }
end)

game.define("kind", "hazard", {
  options = { radius = 3.5, period = 8, seed = 1 },
  optional = { to = "vector" },
  state = { phase = 0 },
  build = function(options)
    return build_hazard { radius = options.radius, seed = options.seed }
  end,
  tick = patrol,
  enter = function(hazard, body)
    if body == dragon.body then player.knock(hazard.position) end
  end,
  draw = function(hazard, alpha)
    solid.draw(hazard, alpha)
    graphics.sprite {
      position = (hazard:pose(alpha)),
      size = 3.5 * hazard.options.radius,
      color = "#ff285060",
    }
  end,
})
