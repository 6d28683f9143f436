-- Frames a second at 960×540 in each preset, by the clock, along a flight.
local Flight = require "bench.levels.flight"
local display = require "alula.native.display"
local measure = require "bench.measure"
local screen = require "alula.app.screen"
local system = require "alula.native.system"

local TICKS_A_FRAME = 4

-- Draws one frame in every `stride`, and each counts once. Gives the frames a second of the median
-- frame and of the 99th percentile, then the most calls and triangles.
local function fly(flight, quality, stride)
  local times, calls, triangles = {}, 0, 0
  display.set { quality = quality }
  -- The first lap compiles the shaders and uploads the meshes.
  for lap, every in ipairs { 60, stride } do
    flight:rewind()
    for frame = 1, #flight.frames / TICKS_A_FRAME do
      local start = system.now()
      flight:advance(TICKS_A_FRAME)
      screen.compose(flight.loop, 1 / 30)
      if frame % every == 0 then
        display.render()
        display.present()
        local stats = display.stats()
        calls, triangles = math.max(calls, stats.draw_calls), math.max(triangles, stats.triangles)
        if lap == 2 then table.insert(times, system.now() - start) end
      end
    end
  end
  local median, slow = measure.percentile(times, 50), measure.percentile(times, 99)
  return ("%.0f, %.0f"):format(1 / median, 1 / slow), calls, triangles
end

return function(level)
  local flight = Flight.record(level)
  assert(display.open { offscreen = true, width = 960, height = 540 })
  local low, low_calls, low_triangles = fly(flight, "low", 1)
  local medium = fly(flight, "medium", 30):match("%d+")
  local high, calls, triangles = fly(flight, "high", 60)
  display.close()
  return low,
    medium,
    high:match("%d+"),
    math.max(calls, low_calls),
    ("%.0f k, %.0f k"):format(low_triangles / 1000, triangles / 1000)
end
