-- Does what `alula play --level LEVEL` does up to its first frame, and prints the time.
package.path = "tests/?.lua;" .. package.path
local Game = require "support.game"
local display = require "alula.native.display"
local screen = require "alula.app.screen"

local game = Game.play { emberwake = true, level = arg[1], user_dir = arg[2] }
assert(display.open { offscreen = true, width = 960, height = 540, quality = "low" })
assert(require("alula.native.devices").open(false))
assert(require("alula.native.audio").open())
screen.compose(game.session.loop, game.session.loop:advance(1 / 60))
display.render()
display.present()
print(require("alula.native.system").now())
require("alula.native.audio").close()
display.close()
