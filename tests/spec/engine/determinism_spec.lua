-- Emberwake's playground under seeded random play.
local Game = require "support.game"
local Loop = require "alula.app.loop"
local Simulation = require "alula.sim.simulation"
local flights = require "alula.testing.flights"
local loader = require "alula.sim.loader"
local order = require "alula.base.order"
local screen = require "alula.app.screen"
local snapshot = require "alula.sim.snapshot"

-- The sanitizers need only reach the same C, which a shorter flight does.
local TICKS = os.getenv("ALULA_SANITIZED") and 6000 or 10 * 60 * 120
local STRETCH = TICKS / 100 - 1

-- A pack that returns the dragon to the thick of the level, so that the play is not all empty sky.
local function start(seed)
  return Game.start { emberwake = true, seed = seed, "tests/packs/tour" }
end

describe("ten minutes of random play", function()
  local frames, saved, hashes, game = {}, {}, {}, nil

  setup(function()
    game = start(5)
    local pilot = flights.random_pilot(game.sim, 5)
    for tick = 1, TICKS do
      frames[tick] = flights.frame_of(game.sim, pilot(tick * Simulation.DT))
      game.sim:tick(frames[tick])
      if tick % STRETCH == 0 and #saved < 100 or tick == TICKS then
        table.insert(saved, snapshot.take(game.sim))
        table.insert(hashes, game:hash())
      end
    end
    assert.equal("", game:errors())
  end)

  local function play_on(sim, last)
    for tick = sim.state.ticks + 1, last do
      sim:tick(frames[tick])
    end
  end

  -- Each stretch ends where the next snapshot begins, so together they lead to the last hash.
  it("goes on the same way from each of a hundred snapshots, restored in any order", function()
    assert.equal(101, #saved)
    for i = 1, 100 do
      local from = i * 37 % 100 + 1
      snapshot.restore(game.sim, saved[from])
      assert.equal(hashes[from], game:hash())
      play_on(game.sim, from == 100 and TICKS or (from + 1) * STRETCH)
      assert.equal(hashes[from + 1], game:hash())
    end
  end)

  it("gives the same hash in another run, at any frame rate, with every file reloaded", function()
    local other = start(5)
    local loop, rates = Loop.new(other.sim), { 30, 240, 11, 144, 59.94 }
    loop:extend {
      before_tick = function()
        loop.closed = other.sim.state.ticks + 1 == TICKS
        return frames[other.sim.state.ticks + 1]
      end,
    }
    local frame = 0
    while not loop:is_over() do
      frame = frame + 1
      local seconds = loop:advance(1 / rates[math.floor(frame / (TICKS / 144)) % #rates + 1])
      if frame % 40 == 0 then screen.compose(loop, seconds) end
      if frame % (TICKS / 8) == 0 then
        loader.reload(other.sim, order.keys(other.sim.code.files))
      end
    end
    assert.is_true(frame > TICKS / 4)
    assert.equal("", other:errors())
    assert.equal(hashes[#hashes], other:hash())
  end)

  it("goes another way with another seed", function()
    local other = start(6)
    play_on(other.sim, STRETCH)
    assert.not_equal(hashes[1], other:hash())
  end)
end)
