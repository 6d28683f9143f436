-- The kit's scenery. It is not in main.lua, which runs again after every save, because defining
-- `land` again builds the level's terrain again.
local game = require "alula.game"

require "kit_scenery:land"(game)
require "kit_scenery:props"(game)
require("kit_scenery:nature").define(game)
