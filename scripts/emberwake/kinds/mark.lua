-- A place on the way through a level. It is not drawn: the marker leads by it, and the dragon
-- returns to the last one that it passed.
local course = require "course"
local dragon = require "dragon"
local game = require "alula.game"

local LABEL = "goal.way"

---@type kit.Goal
local OPTIONAL = {
  label = LABEL,
  may_skip = function()
    return true
  end,
}

---@type kit.Goal
local USUAL = {
  label = LABEL,
  may_skip = function()
    return not course.is_timed()
  end,
}

game.define("kind", "mark", {
  options = { radius = 50, optional = false, checkpoint = true },
  optional = { hint = "string", quick = "points", radius = "positive" },
  build = function(options)
    local sphere = { shape = "sphere", radius = options.radius, trigger = true }
    return { goal = options.optional and OPTIONAL or USUAL, colliders = { sphere } }
  end,
  enter = function(mark, body)
    if body ~= dragon.body or not course.is_open(mark) then return end
    course.reach(mark)
    if mark.options.checkpoint then dragon.home = mark end
  end,
})
