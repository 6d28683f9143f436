-- A golden feather, hidden off the route. Once found it stays found.
local art = require "art.feather"
local dragon = require "dragon"
local effects = require "art.effects"
local game = require "alula.game"
local graphics = require "alula.graphics"
local level = require "alula.level"
local progress = require "progress"
local quat = require "alula.quat"

local mesh = graphics.mesh(art {})

game.define("kind", "secret", {
  build = function()
    return { colliders = { { shape = "sphere", radius = 6, trigger = true } } }
  end,
  enter = function(secret, body)
    local found = progress.saved(level.name).found or {}
    if body ~= dragon.body or found[secret.id] then return end
    found[secret.id], secret.state.found_at = true, game.time
    progress.record(level.name).found = found
    game.save()
    game.emit("found", { position = secret.position })
  end,
  draw = function(secret)
    if (progress.saved(level.name).found or {})[secret.id] then
      return effects.fountain(secret.position, game.time - (secret.state.found_at or -100), 60, 1)
    end
    graphics.draw(
      mesh,
      { position = secret.position, rotation = quat.angles(2 * game.time, 0, 0.3) }
    )
    graphics.sprite { position = secret.position, size = 14, color = "#ffe9a060", range = 350 }
  end,
})
