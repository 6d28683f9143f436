local Game = require "support.game"
local RunCheck = require "alula.replay.run_check"
local flights = require "alula.testing.flights"
local levels = require "alula.sim.levels"
local pilots = require "support.pilots"
local run_file = require "alula.replay.run_file"
local scratch = require "support.scratch"
local watchdog = require "alula.native.watchdog"

describe("a run of Emberwake", function()
  teardown(scratch.clean)

  -- Other play comes first, so that anything which it leaves behind would show.
  local function fly_and_check(name, data, make_pilot, seconds)
    local game = Game.play { emberwake = true, level = "emberwake:playground" }
    local sim, pilot = game.sim, flights.random_pilot(game.sim, 3)
    game.session.loop:extend {
      before_tick = function()
        watchdog.next_tick()
        return flights.frame_of(sim, pilot(sim.state.level.ticks / 120))
      end,
    }
    for _ = 1, 1203 do
      game.session.loop:step()
    end
    sim.state.stored.emberwake.storage.bought = { wingbeat = 1 }
    assert(levels.start(sim, "emberwake:" .. name, data))
    pilot = make_pilot(game, pilots.part(game, "tests/pilots"))
    for _ = 1, seconds * 120 do
      game.session.loop:step()
    end
    local run =
      assert(run_file.load(("%s/runs/emberwake-%s.alularun"):format(game.session.user.dir, name)))
    local check = RunCheck.new(run, sim.code.packs)
    check:advance(600)
    assert.equal("", game:leave():errors())
    return check.verdict
  end

  it("is confirmed in the Descent", function()
    local verdict = fly_and_check(
      "descent",
      { seed = "Red  Kite ", trial = true },
      function(game, all)
        local stream = pilots.part(game, "descent/stream")
        assert.equal("red kite", stream.seed)
        local descend = all.descender(stream)
        return function(seconds)
          return seconds < 12 and descend(seconds) or { pitch = -1 }
        end
      end,
      16
    )
    assert.equal("confirmed", verdict)
  end)

  for _, name in ipairs({ "broken_ring", "last_beacon" }) do
    it("is confirmed in " .. name, function()
      assert.equal(
        "confirmed",
        fly_and_check(name, { trial = true }, function(_, all)
          return all.expert()
        end, 260)
      )
    end)
  end
end)
