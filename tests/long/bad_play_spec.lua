-- Plays badly on purpose, all through each level, and then measures the way back.
local flights = require "alula.testing.flights"
local pilots = require "support.pilots"
local snapshot = require "alula.sim.snapshot"

local SECONDS_APART, SECONDS_OF_FOLLY, LONGEST_SETBACK, LONGEST_UNAIDED = 37, 6, 20, 75

local FOLLIES = {
  ["runs out of wingbeats"] = function(game)
    return function()
      game:state("emberwake", "wingbeats").left = 0
      return { brake = true, pitch = 0.6 }
    end
  end,
  ["goes the wrong way"] = function()
    return function(seconds)
      return { turn = seconds < 2.3 and 1 or 0, flap = true }
    end
  end,
  ["ignores the marker"] = function(game)
    local mash = flights.random_pilot(game.sim, game.sim.state.ticks)
    return function(seconds)
      local actions = mash(seconds)
      actions["emberwake:retry"] = 0
      return actions
    end
  end,
}

local function seconds_to_reach(game, count, most)
  return pilots.fly(game, "steady", most, function(tick)
    return tick % 12 == 0 and pilots.goals_done(game) >= count
  end)
end

describe("a player who plays badly", function()
  for _, name in ipairs(pilots.LEVELS) do
    it("is never stuck, or set back far, in " .. name, function()
      local game, faults = pilots.start(name, {}), {}
      local names = require("alula.base.order").keys(FOLLIES)
      pilots.part(game, "tests/pilots")
      for round = 1, math.huge do
        pilots.fly(game, "steady", SECONDS_APART)
        if game:state("emberwake", "course").outcome then break end
        local before, wanted = snapshot.take(game.sim), pilots.goals_done(game) + 1
        local usual, folly = seconds_to_reach(game, wanted, 200), names[round % #names + 1]
        snapshot.restore(game.sim, before)
        pilots.fly(game, FOLLIES[folly](game), SECONDS_OF_FOLLY)
        local astray = snapshot.take(game.sim)
        local unaided = seconds_to_reach(game, wanted, usual + LONGEST_UNAIDED + 1) - usual
        snapshot.restore(game.sim, astray)
        game:tick(1, flights.frame_of(game.sim, { retry = true }))
        local setback =
          math.min(unaided, seconds_to_reach(game, wanted, usual + LONGEST_UNAIDED) - usual)
        if setback > LONGEST_SETBACK or unaided > LONGEST_UNAIDED then
          local fault = "%s at %d s: %.0f s lost, or %.0f s without going back"
          table.insert(faults, fault:format(folly, round * SECONDS_APART, setback, unaided))
        end
        snapshot.restore(game.sim, before)
      end
      assert.equal("", table.concat(faults, "\n") .. game:errors())
    end)
  end
end)
