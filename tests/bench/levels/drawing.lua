-- Frames a second at 960×540 in each preset, in bursts all along a flight.
local Flight = require "bench.levels.flight"
local display = require "alula.native.display"
local measure = require "bench.measure"
local screen = require "alula.app.screen"
local system = require "alula.native.system"

local TICKS_A_FRAME = 4

-- Gives the frames a second of the median burst and of the worst, then the most calls and triangles.
local function fly(flight, quality, laps, bursts, frames_each)
  local times, calls, triangles = {}, 0, 0
  local function compose()
    flight:advance(TICKS_A_FRAME)
    screen.compose(flight.loop, 1 / 30)
  end
  local function time_frame()
    local start = system.now()
    compose()
    display.render()
    display.present()
    return system.now() - start
  end

  display.set { quality = quality }
  for step = 0, laps * bursts - 1 do
    local burst = step % bursts + 1
    if burst == 1 then flight:rewind() end
    -- Trails and particles build up only as frames are composed.
    while flight.sim.state.ticks < #flight.frames * (burst - 1) / bursts do
      compose()
    end
    times[burst] = math.min(times[burst] or math.huge, measure.least(frames_each, time_frame))
    local stats = display.stats()
    calls, triangles = math.max(calls, stats.draw_calls), math.max(triangles, stats.triangles)
  end
  local median, worst = measure.percentile(times, 50), measure.percentile(times, 100)
  return ("%.0f, %.0f"):format(1 / median, 1 / worst), calls, triangles
end

return function(level)
  local flight = Flight.record(level)
  assert(display.open { offscreen = true, width = 960, height = 540 })
  local low, low_calls, low_triangles = fly(flight, "low", 4, 5, 8)
  local medium = fly(flight, "medium", 1, 3, 2)
  local high, calls, triangles = fly(flight, "high", 1, 3, 2)
  display.close()
  return low,
    medium,
    high,
    math.max(calls, low_calls),
    ("%.0f k, %.0f k"):format(low_triangles / 1000, triangles / 1000)
end
