-- What is seen behind the title menu. It places no `start`, so nobody flies.
local game = require "alula.game"
local graphics = require "alula.graphics"
local parts = require "parts"
local vec3 = require "alula.vec3"

require "island"

game.on("draw", function()
  local out = vec3.heading(2.6 + game.time / 40)
  graphics.camera { position = out * 950 + { 0, 140, 0 }, forward = out * -1 - { 0, 0.05, 0 } }
end)

local levels = require "kit_menus:levels"(game, parts.style, parts.records)
require "kit_menus:title"(game, parts.style, levels, { players = 4 })
