-- The kit's computer pilot takes the player's seat in every level.
local course = require("racing").course
local test = require "alula.test"

local function fly_to_the_end(seconds)
  test.fly(seconds, function()
    return not course.is_over() and {}
  end)
  return course.state.outcome or error("it did not end")
end

for _, name in ipairs { "stacks_race", "sound_race", "skerry_race" } do
  test.case(name .. " can be won with gold, and its rivals keep up", function()
    test.start(name, { pilot = true })
    local outcome = fly_to_the_end(200)
    assert(outcome.medal == "gold", "it took " .. outcome.seconds)
    test.fly(25)
    test.equal(course.state.finishers, 4)
  end)
end

for _, name in ipairs { "stacks_raid", "skerry_raid" } do
  test.case(name .. " can be won", function()
    test.start(name, { pilot = true })
    local outcome = fly_to_the_end(400)
    assert(not outcome.failed)
    test.equal(#test.events "wave", 3)
  end)
end

test.case("a duel ends when one plane has shot down five", function()
  test.start("sound_duel", { pilot = true })
  fly_to_the_end(400)
  test.equal(course.standings()[1].downs, 5)
end)
