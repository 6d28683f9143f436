-- A golden feather, hidden off the route. Once found it stays found.
local art = require "art.feather"
local dragon = require "dragon"
local effects = require "art.effects"
local game = require "alula.game"
local graphics = require "alula.graphics"
local progress = require "progress"
local quat = require "alula.quat"

local mesh = graphics.mesh(art {})

game.define("kind", "secret", {
  build = function()
    return { colliders = { { shape = "sphere", radius = 6, trigger = true } } }
  end,
  enter = function(secret, body)
    if body ~= dragon.body or progress.has_feather(secret) then return end
    secret.state.found_at = game.time
    progress.give_feather(secret, secret.position)
  end,
  draw = function(secret)
    if progress.has_feather(secret) then
      return effects.fountain(secret.position, game.time - (secret.state.found_at or -100), 60, 1)
    end
    graphics.draw(
      mesh,
      { position = secret.position, rotation = quat.angles(2 * game.time, 0, 0.3) }
    )
    graphics.sprite { position = secret.position, size = 14, color = "#ffe9a060", range = 350 }
  end,
})
