-- The kit's courses, with gates hung like lifebelts.
local craft = require "seaplane"
local game = require "alula.game"
local new_course = require "kit_courses:course"
local new_gates = require "kit_courses:gates"
local new_ghosts = require "kit_courses:ghosts"
local new_records = require "kit_courses:records"
local new_rivals = require "kit_courses:rivals"

local course = new_course(game, craft.players, { always_timed = true })
local records = new_records(game, course)

new_gates(game, course, { radius = 15, model = "gannet:models/gate.glb" })
new_ghosts(game, course, records, craft.draw_ghost)

return { course = course, records = records, goals = new_rivals(game, course) }
