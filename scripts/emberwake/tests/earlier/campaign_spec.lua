-- The autopilot flies the time trial of each level of version 0.1, by a player's actions alone.
local autopilot = require "tests.autopilot"
local course = require "course"
local game = require "alula.game"
local level = require "alula.level"
local new_logbook = require "tests.earlier.logbook"
local pilot = require "tests.pilot"
local progress = require "progress"
local test = require "alula.test"

-- What each level of the campaign teaches.
local VERBS = { "glide", "gather", "ride", "walk", "shape", "lock" }

-- Each medal's time, as a multiple of the autopilot's.
local MEDALS = { gold = 1.15, silver = 1.4, bronze = 1.9 }

---@param name string
---@return table logbook
local function race(name)
  local logbook = new_logbook()
  game.emit("begin", { level = name, trial = true })
  test.fly(0.01)
  test.fly(
    240,
    pilot.paced(function(seconds)
      if course.state.outcome then return false end
      local actions = autopilot.decide()
      logbook:note(actions, seconds)
      return actions
    end)
  )
  return logbook
end

---@param seconds number
local function check_medals(seconds)
  local medals = level.all("medals")[1].options
  for medal, multiple in pairs(MEDALS) do
    local due = multiple * seconds
    local complaint = "the autopilot took %.1f s, so %s should be about %.0f"
    assert(math.abs(medals[medal] / due - 1) < 0.06, complaint:format(seconds, medal, due))
  end
end

for number, current in ipairs(progress.CAMPAIGN) do
  local name = progress.earlier(current)
  test.case("the autopilot wins gold in " .. name, function()
    local logbook = race(name)
    local outcome = course.state.outcome or error("it got no further than " .. course.next().id)
    assert(outcome.seconds >= 120, "it took only " .. outcome.seconds)
    local waited = "it had no choice to make for %.1f s, until %.0f s"
    assert(logbook.longest_wait < 15, waited:format(logbook.longest_wait, logbook.waited_until))
    assert(logbook:used(VERBS[number]), "it did not " .. VERBS[number])
    local earlier = 0
    for i = 1, number - 1 do
      earlier = earlier + (logbook:used(VERBS[i]) and 1 or 0)
    end
    assert(number < 3 or earlier >= 2, "it used too few of the earlier verbs")
    check_medals(outcome.seconds)
    test.equal(progress.saved(name).medal, "gold")

    if number < #progress.CAMPAIGN then return end
    assert(logbook.most_embers > 1000, "its flock was only " .. logbook.most_embers)
    local felled = test.events "felled"
    assert(felled[#felled].great)
  end)
end
