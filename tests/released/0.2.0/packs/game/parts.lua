-- The parts of the kit that this game uses.
local game = require "alula.game"

-- Flying. Each tunable gets a slider under --dev.
local craft = require "kit_piloting:craft"(game, {
  flies = "aerobatic",
  model = "assets/models/plane.glb",
  radius = 1.5,
  handling = {
    speed = game.tunable("speed", 50, { min = 10, max = 150, unit = "m/s" }),
    max_speed = game.tunable("max_speed", 72, { min = 10, max = 300, unit = "m/s" }),
    turn_rate = game.tunable("turn_rate", 0.95, { min = 0.2, max = 3, unit = "rad/s" }),
  },
})

-- The kinds that levels can place: scenery, and then gates, timer, medals, rivals and ghost.
require "kit_scenery:sky"(game)
require "kit_scenery:land"(game)
require "kit_scenery:props"(game)
require("kit_scenery:nature").define(game)

local course = require "kit_courses:course"(game, craft.players, { always_timed = true })
local records = require "kit_courses:records"(game, course)
require "kit_courses:gates"(game, course)
require "kit_courses:ghosts"(game, course, records, craft.draw_ghost)
craft.goals = require "kit_courses:rivals"(game, course)

-- The HUD and the menus.
local style = require "kit_menus:style"(game, { accent = "#ffc46b" })
require "kit_menus:hud"(game, style, course, records)
require "kit_menus:results"(game, style, course, records)
require "kit_menus:flow"(game, style, course)

return { craft = craft, course = course, records = records, style = style }
