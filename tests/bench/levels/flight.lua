-- Twenty seconds of a pilot's flight through a level, which can be flown again and again.
local Game = require "support.game"
local Simulation = require "alula.sim.simulation"
local flights = require "alula.testing.flights"
local levels = require "alula.sim.levels"
local pilots = require "support.pilots"
local snapshot = require "alula.sim.snapshot"
local watchdog = require "alula.native.watchdog"

local Flight = {}
Flight.__index = Flight

Flight.SECONDS = 20

-- Emberwake's pilots are asked only while recording, so that their own cost is never timed. Gannet
-- is flown by the kit's pilot, which is.
function Flight.record(level)
  local game = Game.play { "scripts/" .. level:match "^[^:]*", level = level }
  local sim, is_emberwake = game.sim, level:find "^emberwake:"
  if not is_emberwake then assert(levels.start(sim, level, { pilot = true })) end
  local flight = { game = game, sim = sim, loop = game.session.loop, frames = {} }
  flight.start = snapshot.take(sim)
  local pilot = is_emberwake and pilots.suited(game, "steady")
  for tick = 1, Flight.SECONDS / Simulation.DT do
    watchdog.next_tick()
    flight.frames[tick] = flights.frame_of(sim, pilot and pilot(tick * Simulation.DT) or {})
    sim:tick(flight.frames[tick])
  end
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
