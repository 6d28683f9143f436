-- The kind `rivals`: a countdown, and computer pilots to race. Each further person takes
-- the place of one, and a time trial has only the countdown.
local level = require "alula.level"
local new_pilot = require "pilot"

local COUNTDOWN = 3

-- A rival eases off by this share for each hundred metres that it leads the first player.
local MERCY, MOST_MERCY = 0.05, 0.15

---@param game alula.game
---@param course kit.Course
---@return fun(player: kit.Player): alula.PilotGoals goals for the craft
return function(game, course)
  local players = course.players

  game.define("kind", "rivals", {
    options = { count = 3, skill = 0.8, speed = 60 },
    ranges = { count = { 0, 31 }, skill = { 0, 1 }, speed = { 1, 10000 } },
  })

  game.on("level_start", function()
    local rivals = level.all(game.id .. ":rivals")[1]
    if not (rivals and players.start()) then return end
    local options = rivals.options
    for rank = 1, level.data.trial and 0 or options.count + 1 - players.people() do
      local clearance = 2.5 * players.first.body.radius
      local rival = players.add { skill = options.skill, seed = rank, clearance = clearance }
      rival.pace = options.speed * (1.03 - 0.03 * rank)
    end
    for _, player in ipairs(players.all()) do
      player.is_held = true
    end
    course.state.earlier = -COUNTDOWN
    for count = COUNTDOWN, 0, -1 do
      game.after(COUNTDOWN - count, "countdown", { count = count })
    end
  end)

  game.on("countdown", function(data)
    for _, player in ipairs(data.count == 0 and players.all() or {}) do
      player.is_held = nil
    end
  end)

  return new_pilot(course, function(player)
    local first = players.first
    if not player.pace then return end
    local _, own = course.next(player)
    local _, theirs = course.next(first)
    local laps_ahead = course.of(player).lap - course.state.lap
    local leads = laps_ahead > 0 or laps_ahead == 0 and (own or 0) > (theirs or math.huge)
    local lead = leads and player.body.position:distance(first.body.position) or 0
    return player.pace * (1 - math.min(MOST_MERCY, MERCY * lead / 100))
  end)
end
