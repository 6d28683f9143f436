-- Ghosts are drawn as translucent dragons.
local appearance = require "appearance"
local course = require "course"
local game = require "alula.game"
local new_ghosts = require "kit_courses:ghosts"
local progress = require "progress"

local looks = {}

return new_ghosts(game, course, progress, function(pose, seconds, whose)
  looks[whose] = looks[whose] or appearance.ghost()
  looks[whose]:draw(pose, seconds)
end)
