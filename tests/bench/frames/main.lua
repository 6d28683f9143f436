-- Frame times at 960×540 in each preset, flying a lap among twenty dressed islands.
package.path = "tests/?.lua;" .. package.path
jit.off() -- as in a pack
local archipelago = require "support.archipelago"
local display = require "alula.native.display"
local system = require "alula.native.system"
local vec3 = require "alula.vec3"

local VIEWS, LAPS = 24, 3

local function fill(parts, view)
  local angle = view / VIEWS * 2 * math.pi
  -- The lap starts low over the first island's grass, which is the costliest view.
  local position = vec3(-45, 10 - 22 * math.cos(angle), -170) - vec3.heading(angle) * 105
  display.begin_frame(view)
  archipelago.draw(parts, position, vec3.heading(angle - 1.2, -0.12), view)
end

-- The best of several laps for each view, so that other work on the machine counts least.
local function time_views(work)
  local best = {}
  for _ = 1, LAPS do
    for view = 1, VIEWS do
      local start = system.now()
      work(view)
      best[view] = math.min(best[view] or math.huge, (system.now() - start) * 1000)
    end
  end
  table.sort(best)
  return best[VIEWS / 2], best[VIEWS]
end

local started = os.clock()
local parts = archipelago.build()
print(("generating 20 islands: %.0f ms"):format((os.clock() - started) * 1000))
print(("filling the draw list: %.2f ms"):format(time_views(function(view)
  fill(parts, view)
end)))

assert(display.open { offscreen = true, width = 960, height = 540 })
print(display.info().driver)
print("preset  median ms  worst ms  frames/s  most draw calls  most triangles")
for _, quality in ipairs(arg[1] and arg or { "low", "medium", "high" }) do
  display.set { quality = quality }
  local calls, triangles = 0, 0
  local median, worst = time_views(function(view)
    fill(parts, view)
    display.render()
    display.present()
    local stats = display.stats()
    calls, triangles = math.max(calls, stats.draw_calls), math.max(triangles, stats.triangles)
  end)
  local row = "%-6s  %9.1f  %8.1f  %8.0f  %15d  %14d"
  print(row:format(quality, median, worst, 1000 / median, calls, triangles))
end
display.close()
