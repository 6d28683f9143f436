-- How long a designer waits: for a start, a reload, a snapshot and a retrace.
local Flight = require "bench.levels.flight"
local Game = require "support.game"
local History = require "alula.replay.history"
local Retrace = require "alula.replay.retrace"
local files = require "alula.base.files"
local measure = require "bench.measure"
local scratch = require "support.scratch"
local screen = require "alula.app.screen"
local snapshot = require "alula.sim.snapshot"
local system = require "alula.native.system"

local ROUNDS = 2

local function time_start(level)
  local command = "build/alula run tests/bench/levels/first_frame.lua %s %s"
  command = command:format(level, scratch.quote(scratch.folder()))
  return measure.least(ROUNDS, function()
    local start = system.now()
    return (scratch.shell(command) - start) * 1000
  end)
end

-- From writing the file until a frame has been composed under its new text.
local function time_reload(session, path)
  local text, saves = assert(files.read(path)), 0
  return measure.least(ROUNDS, function()
    saves = saves + 1
    collectgarbage()
    local start = system.now()
    scratch.write(path, text .. ("\n"):rep(saves))
    repeat
    until session:apply_changes()
    screen.compose(session.loop, session.loop:advance(1 / 60))
    assert(not session.sim.code.problems.list[1])
    return (system.now() - start) * 1000
  end)
end

local function time_snapshot(sim)
  local saved
  local function take()
    saved = snapshot.take(sim)
  end
  return measure.least(5 * ROUNDS, function()
    return measure.cpu_time(take) + measure.cpu_time(snapshot.restore, sim, saved)
  end)
end

local function time_retrace(flight)
  flight:rewind():advance(#flight.frames / 2)
  local history = History.new(flight.sim)
  for _ = 1, Retrace.SECONDS * 120 do
    local frame = flight.frames[flight.sim.state.ticks + 1]
    flight.sim:tick(frame)
    history:after_tick(frame)
  end
  local retrace = Retrace.pin(history)
  return measure.least(ROUNDS, function()
    return measure.cpu_time(retrace.work, retrace, {}, math.huge)
  end)
end

return function(level)
  local flight = Flight.record(level)
  local snapshots, retrace = time_snapshot(flight.sim), time_retrace(flight)
  local copy = scratch.copy_of "scripts/emberwake"
  local session = Game.play({ copy, level = level }):tick(120).session
  local function reload(path)
    return ("%.0f ms"):format(time_reload(session, copy .. "/" .. path))
  end
  return ("%.0f ms"):format(time_start(level)),
    reload("modes/glide.lua"),
    reload(session.sim.state.level.file:match "/(.*)"),
    reload("art/island.lua"),
    ("%.1f ms"):format(snapshots),
    ("%.0f ms"):format(retrace)
end
