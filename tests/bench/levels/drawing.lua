-- Frames a second at 960×540 in each preset, by the clock, along a flight.
local Flight = require "bench.levels.flight"
local RenderScale = require "alula.app.render_scale"
local display = require "alula.native.display"
local measure = require "bench.measure"
local screen = require "alula.app.screen"
local system = require "alula.native.system"

local TICKS_A_FRAME, GOAL = 4, 30

-- Draws one frame in `every`, and each counts once. Gives the frames a second of the median frame and
-- of the 99th percentile, the median render scale, and the most calls and triangles.
local function fly(flight, quality, every, automatic)
  local times, scales, result = {}, {}, { calls = 0, triangles = 0 }
  display.set { quality = quality, scale = 1 }
  -- The first lap compiles the shaders and uploads the meshes.
  for lap, apart in ipairs { 100, every } do
    flight:rewind()
    for frame = 1, #flight.frames / TICKS_A_FRAME do
      local start = system.now()
      flight:advance(TICKS_A_FRAME)
      screen.compose(flight.loop, 1 / 30)
      if frame % apart == 0 then
        display.render()
        display.present()
        local stats, seconds = display.stats(), system.now() - start
        result.calls = math.max(result.calls, stats.draw_calls)
        result.triangles = math.max(result.triangles, stats.triangles)
        if lap == 2 then table.insert(times, seconds) end
        if lap == 2 and automatic then
          table.insert(scales, automatic.value)
          automatic:observe(seconds)
          display.set { scale = automatic.value }
        end
      end
    end
  end
  result.median, result.slow = 1 / measure.percentile(times, 50), 1 / measure.percentile(times, 99)
  result.scale = measure.percentile(scales, 50)
  return result
end

return function(level)
  local flight = Flight.record(level)
  assert(display.open { offscreen = true, width = 960, height = 540 })
  local scaled, low = fly(flight, "low", 1, RenderScale.new(GOAL)), fly(flight, "low", 5)
  local medium, high = fly(flight, "medium", 40), fly(flight, "high", 100)
  display.close()
  return ("%.0f, %.0f, at %.0f%%"):format(scaled.median, scaled.slow, 100 * scaled.scale),
    ("%.0f, %.0f"):format(low.median, low.slow),
    ("%.0f"):format(medium.median),
    ("%.0f"):format(high.median),
    math.max(low.calls, high.calls),
    ("%.0f k, %.0f k"):format(low.triangles / 1000, high.triangles / 1000)
end
