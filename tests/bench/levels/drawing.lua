-- Frames a second at 960×540 in each preset, at views all along a flight.
local Flight = require "bench.levels.flight"
local display = require "alula.native.display"
local measure = require "bench.measure"
local screen = require "alula.screen"
local system = require "alula.native.system"

local VIEWS, TRIES, TICKS_A_FRAME = 6, 2, 4
local PRESETS = { "low", "medium", "high" }

return function(level)
  local flight = Flight.record(level):rewind()
  local times, calls, triangles = { {}, {}, {} }, 0, 0
  local function time_frame()
    local start = system.now()
    flight:advance(TICKS_A_FRAME)
    screen.compose(flight.loop, 1 / 30)
    display.render()
    display.present()
    return system.now() - start
  end

  assert(display.open { offscreen = true, width = 960, height = 540 })
  for view = 1, VIEWS do
    for preset, quality in ipairs(PRESETS) do
      display.set { quality = quality }
      times[preset][view] = measure.least(TRIES, time_frame)
      local stats = display.stats()
      calls, triangles = math.max(calls, stats.draw_calls), math.max(triangles, stats.triangles)
    end
    -- Trails and particles build up only as frames are composed.
    while flight.sim.state.ticks < #flight.frames * view / VIEWS do
      flight:advance(TICKS_A_FRAME)
      screen.compose(flight.loop, 1 / 30)
    end
  end
  display.close()
  local function rates(samples)
    return ("%.0f, %.0f"):format(
      1 / measure.percentile(samples, 50),
      1 / measure.percentile(samples, 100)
    )
  end
  return rates(times[1]), rates(times[2]), rates(times[3]), calls, triangles
end
