-- Computer pilots and their shots over terrain, written as a pack, against real time.
package.path = "tests/?.lua;" .. package.path
local Pack = require "alula.packs.pack"
local measure = require "bench.measure"
local new_simulation = require "alula.api.new_simulation"

-- Each round is the same work at both sizes, so that the machine's noise falls on both alike.
local WARM_UP, ROUNDS, PILOT_TICKS = 4 * 120, 21, 200 * 300

local function start(pilots)
  local sim = new_simulation {
    packs = { assert(Pack.open "tests/bench/battle/pack") },
    level = "battle:field",
    overrides = { ["battle:pilots"] = pilots },
  }
  for _ = 1, WARM_UP do
    sim:tick()
  end
  return { sim = sim, pilots = pilots, times = {}, shots = 0 }
end

local battles = { start(200), start(2000) }
for round = 1, ROUNDS do
  for _, battle in ipairs(battles) do
    battle.times[round] = measure.cpu_time(function()
      for _ = 1, PILOT_TICKS / battle.pilots do
        battle.sim:tick()
      end
    end)
    battle.shots = battle.shots + battle.sim.state.tables.battle.battle.guns.count / ROUNDS
  end
end

measure.heading("Pilots", "Shots in flight", "Hits, kills", "Times real time", "Cost of a tick")
measure.row("*goal*", "", "", "5×", "12×")
for _, battle in ipairs(battles) do
  local state, ratios = battle.sim.state.tables.battle.battle, {}
  assert(not battle.sim.code.problems.list[1] and state.kills > 0)
  for round, time in ipairs(battle.times) do
    ratios[round] = time / battles[1].times[round] * battle.pilots / battles[1].pilots
  end
  local milliseconds_played = 1000 * PILOT_TICKS / battle.pilots / 120
  measure.row(
    battle.pilots,
    ("%.0f"):format(battle.shots),
    ("%d, %d"):format(state.hits, state.kills),
    ("%.2g×"):format(milliseconds_played / math.min(unpack(battle.times))),
    ("%.1f×"):format(measure.percentile(ratios, 50))
  )
end
