-- A place on the way through a level. It is not drawn: the marker leads by it, and the dragon
-- returns to the last one that it passed.
local course = require "course"
local dragon = require "dragon"
local game = require "alula.game"

---@type table<boolean, kit.Goal> by whether it is optional
local GOALS = {}
for _, is_optional in ipairs { false, true } do
  GOALS[is_optional or false] = {
    label = "goal.way",
    may_skip = function()
      return is_optional or not course.is_timed()
    end,
  }
end

game.define("kind", "mark", {
  options = { radius = 50, optional = false, checkpoint = true },
  optional = { hint = "string", quick = "table", radius = "positive" },
  build = function(options)
    local sphere = { shape = "sphere", radius = options.radius, trigger = true }
    return { goal = GOALS[options.optional], colliders = { sphere } }
  end,
  enter = function(mark, body)
    if body ~= dragon.body or not course.is_open(mark) then return end
    course.reach(mark)
    if mark.options.checkpoint then dragon.home = mark end
  end,
})
