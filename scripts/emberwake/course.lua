-- The level's goals and its clock: `require "emberwake:course"`.
local game = require "alula.game"
local new_course = require "kit_courses:course"
local players = require "players"

return new_course(game, players)
