local game = require "alula.game"

require "kit_scenery:sky"(game)
require "kit_scenery:land"(game)
require "kit_scenery:props"(game)
require("kit_scenery:nature").define(game)

-- Handlers run in this order.
require "seaplane"
require "racing"
require "boost"
require "damage"
require "guns"
require "tactics"
require "kinds.raid"
require "kinds.airship"
require "kinds.duel"
require "menus"
require "hud"
require "sound"
