-- Twenty seconds of the autopilot's flight through a level, which can be flown again and again.
local Game = require "support.game"
local Simulation = require "alula.sim.simulation"
local flights = require "alula.testing.flights"
local guard = require "alula.script.guard"
local snapshot = require "alula.sim.snapshot"
local transaction = require "alula.sim.transaction"

local Flight = {}
Flight.__index = Flight

Flight.SECONDS = 20

local AUTOPILOT = "emberwake/tests/autopilot.lua"

-- The autopilot is asked only while recording, so that its own cost is never timed.
function Flight.record(level)
  local game = Game.play { emberwake = true, level = level }
  local sim = game.sim
  local flight = { game = game, sim = sim, loop = game.session.loop, frames = {} }
  flight.start, sim.code.spec_file = snapshot.take(sim), AUTOPILOT
  assert(not transaction.run(sim, function()
    return { AUTOPILOT }
  end))
  local pilot = game:module("emberwake/tests/pilot.lua").paced(game:module(AUTOPILOT).decide)
  for tick = 1, Flight.SECONDS / Simulation.DT do
    local finished, actions = guard.call(sim.code, pilot)
    assert(finished, game:errors())
    flight.frames[tick] = flights.frame_of(sim, actions, sim.code.pack_by_id.emberwake)
    sim:tick(flight.frames[tick])
  end
  sim.code.spec_file = nil
  return setmetatable(flight, Flight)
end

function Flight:rewind()
  assert(self.game:problem_count() == 0, self.game:errors())
  snapshot.restore(self.sim, self.start)
  collectgarbage()
  return self
end

function Flight:advance(ticks)
  for _ = 1, ticks do
    self.sim:tick(self.frames[self.sim.state.ticks + 1])
  end
end

return Flight
