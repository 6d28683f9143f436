-- Flies Emberwake's levels with the pilots of its tests folder, once and with no replay.
local Game = require "support.game"
local flights = require "alula.testing.flights"
local levels = require "alula.sim.levels"
local program = require "alula.script.program"
local watchdog = require "alula.native.watchdog"

local pilots = {}

pilots.LEVELS =
  { "first_light", "orchard", "ramparts", "pilgrims_road", "broken_ring", "last_beacon" }

function pilots.part(game, name)
  local _, file = assert(watchdog.load(program.load, game.sim.code, "emberwake/" .. name .. ".lua"))
  return file.value
end

-- The pilot of that name, or in a level that has no goals, the one that can fly it.
function pilots.suited(game, name)
  local all, level = pilots.part(game, "tests/pilots"), game.sim.state.level.name
  if level == "emberwake:descent" then return all.descender(pilots.part(game, "descent/stream")) end
  return all[level == "emberwake:hearth" and "tourist" or name]()
end

function pilots.start(name, data)
  local game = Game.start { emberwake = true, level = "emberwake:title" }
  assert(levels.start(game.sim, "emberwake:" .. name, data), game:errors())
  return game
end

-- Gives the seconds flown. `pilot` is the name of one, or a function.
function pilots.fly(game, pilot, seconds, is_done)
  if type(pilot) == "string" then pilot = pilots.part(game, "tests/pilots")[pilot]() end
  local course = game:state("emberwake", "course")
  for tick = 1, seconds * 120 do
    watchdog.next_tick()
    game.sim:tick(flights.frame_of(game.sim, pilot(tick / 120) or {}))
    if course.outcome or is_done and is_done(tick) then return tick / 120 end
  end
  return seconds
end

function pilots.goals_done(game)
  local course, count = game:state("emberwake", "course"), 0
  for _, goal in ipairs(course.goals) do
    count = count + (course.done[goal.id] and 1 or 0)
  end
  return count, #course.goals
end

-- A time trial. A pilot that reaches no goal for this long has given up.
local PATIENCE = 130

function pilots.race(name, pilot)
  local game, near, looks, last = pilots.start(name, { trial = true }), 0, 0, 0
  local dragon = game:state("emberwake", "dragon")
  function game.sim.host.on_event(event)
    if event == "emberwake:reached" then last = game.sim.state.level.ticks end
  end
  pilots.fly(game, pilot, 600, function(tick)
    if tick % 12 ~= 0 then return false end
    looks, near =
      looks + 1, near + (game.sim.state.level.world:nearest(dragon.body.position, 10) and 1 or 0)
    return tick - last > PATIENCE * 120
  end)
  assert(game:errors() == "")
  local done, goals = pilots.goals_done(game)
  return {
    outcome = game:state("emberwake", "course").outcome,
    near = near / looks,
    done = done,
    goals = goals,
  }
end

return pilots
