-- What playing a level costs us. Mesa runs with GALLIUM_NOOP, so it takes every call and draws
-- nothing.
local Flight = require "bench.levels.flight"
local audio = require "alula.native.audio"
local display = require "alula.native.display"
local measure = require "bench.measure"
local screen = require "alula.app.screen"

local LAPS, FRAMES = 4, Flight.SECONDS * 60

local function play_frame(flight)
  flight:advance(2)
  screen.compose(flight.loop, 1 / 60)
end

local function whole_frame(flight)
  play_frame(flight)
  audio.update()
  display.render()
end

local function speed_of(flight)
  return Flight.SECONDS
    * 1000
    / measure.least(LAPS, function()
      return measure.cpu_time(flight.advance, flight:rewind(), #flight.frames)
    end)
end

-- Gives the kilobytes of a tick and of a whole frame, and the milliseconds to collect a frame's.
local function garbage_of(flight)
  local ticks, all, collecting = 0, 0, 0
  flight:rewind()
  local kept = collectgarbage "count"
  collectgarbage "stop"
  for _ = 1, FRAMES do
    local before = collectgarbage "count"
    flight:advance(2)
    ticks = ticks + collectgarbage "count" - before
    screen.compose(flight.loop, 1 / 60)
    all = all + collectgarbage "count" - before
    -- As often as the collector would by itself.
    if collectgarbage "count" > 2 * kept then
      collecting = collecting + measure.cpu_time(collectgarbage)
      kept = collectgarbage "count"
      collectgarbage "stop"
    end
  end
  collectgarbage "restart"
  return ticks / FRAMES / 2, all / FRAMES, collecting / FRAMES
end

-- Each frame counts at its quickest. Laps start from a full collection and make the same garbage, so
-- the collector's work falls on the same frames, and stays in.
local function frame_times(flight)
  local times = {}
  for _ = 1, LAPS do
    flight:rewind()
    for frame = 1, FRAMES do
      times[frame] = math.min(times[frame] or math.huge, measure.cpu_time(whole_frame, flight))
    end
  end
  return measure.percentile(times, 50), measure.percentile(times, 99)
end

return function(level)
  local flight = Flight.record(level)
  local speed = speed_of(flight)
  local tick_garbage, frame_garbage, collecting = garbage_of(flight)
  local peak = measure.megabytes "VmHWM"
  assert(display.open { offscreen = true, width = 960, height = 540, quality = "high" })
  assert(audio.open())
  local median, slow = frame_times(flight)
  audio.close()
  display.close()
  return ("%.0f×"):format(speed),
    ("%.2f ms"):format(median),
    ("%.2f ms"):format(slow),
    ("%.1f KB, %.0f KB"):format(tick_garbage, frame_garbage),
    ("%.2f ms"):format(collecting),
    ("%.0f MB"):format(peak)
end
