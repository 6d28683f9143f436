-- Makes the README's picture of Gannet: build/alula run tools/pictures/gannet.lua
package.path = "tests/?.lua;" .. package.path
local Game = require "support.game"
local display = require "alula.native.display"
local levels = require "alula.sim.levels"
local scratch = require "support.scratch"
local screen = require "alula.app.screen"

local game, still = Game.play { "scripts/gannet" }, scratch.folder() .. "/still.png"
assert(display.open { width = 1280, height = 720, offscreen = true, quality = "high" })
levels.start(game.sim, "gannet:skerry_race", { pilot = true })
for _ = 1, 28.6 * 60 do
  screen.compose(game:tick(2).session.loop, 1 / 60)
end
display.render()
assert(display.screenshot(still))
scratch.shell(("convert %s -quality 88 docs/pictures/gannet.jpg"):format(still))
scratch.clean()
