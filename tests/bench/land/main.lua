-- The largest terrain, a forest of 100,000, and the pieces of an endless course.
package.path = "tests/?.lua;" .. package.path
local ffi = require "ffi"
ffi.cdef "int setenv(const char *name, const char *value, int overwrite);"
-- Mesa then takes every call and draws nothing, so what is left is our own processor time.
ffi.C.setenv("GALLIUM_NOOP", "1", 1)

local display = require "alula.native.display"
local graphics = require "alula.graphics"
local measure = require "bench.measure"
local physics = require "alula.physics"
local scratch = require "support.scratch"
local terrain = require "alula.terrain"
local vec3 = require "alula.vec3"

local SIZE, VIEWS = 16384, 400
local STEPS = {
  { raise = 700, noise = { frequency = 1 / 3000, octaves = 9, gain = 0.48, ridged = true } },
}

local function row(work, goal, format, ...)
  measure.row(work, goal, format:format(...))
end

local function load(path, options)
  local before, land = measure.megabytes "VmRSS", nil
  local time = measure.cpu_time(function()
    land = terrain.load(path, options)
    physics.world():add(land:collider())
  end)
  row("Load a 4,097 × 4,097 PNG, 16 km across, with its collider", "2 s", "%.2f s", time / 1000)
  row("Memory, at its peak", "150 MB", "%.0f MB", measure.megabytes "VmHWM" - before)
  return land
end

-- From 2 m to 4 km above the ground, looking every way. Gives each frame's time and the most triangles.
local function look_around(land, draw)
  local times, most = {}, 0
  math.randomseed(1)
  for i = 1, VIEWS do
    local x, z = math.random() * land.size, math.random() * land.size
    local position = vec3(x, land:height(x, z) + 2 * 2000 ^ math.random(), z)
    local forward = vec3.heading(i, 0.2 - 1.7 * math.random() ^ 2)
    times[i] = measure.least(3, function()
      return measure.cpu_time(function()
        display.begin_frame(0)
        graphics.sky { clouds = false }
        graphics.camera { position = position, forward = forward }
        draw()
        display.render()
      end)
    end)
    most = math.max(most, display.stats().triangles)
  end
  return ("%.2f ms, %.2f ms"):format(measure.percentile(times, 50), measure.percentile(times, 99)),
    most
end

local function draw_land(land)
  local function draw()
    land:draw()
  end
  row("Its first frame", "", "%.2f s", measure.cpu_time(function()
    draw()
    display.render()
  end) / 1000)
  local times, most = look_around(land, draw)
  row("Most triangles in a view on high, with shadows", "400,000", "%d", most)
  row("A frame of it: median, 99th percentile", "", "%s", times)
  local stroke = { { raise = 5, at = { 8000, 0, 8000 }, falloff = 60 } }
  row(
    "An edit, and the frame that shows it",
    "",
    "%.0f ms",
    measure.cpu_time(function()
      display.begin_frame(0)
      land:edit(stroke):draw()
      display.render()
    end)
  )
end

local function draw_forest()
  local land, trees = terrain.generate { size = 3000, steps = STEPS }, nil
  row(
    "Scatter 100,000 over 3 km, with their collider",
    "",
    "%.0f ms",
    measure.cpu_time(function()
      trees = land:scatter { count = 100000 }
      physics.world():add(trees:collider())
    end)
  )
  local tree = graphics.primitive { shape = "capsule", radius = 3, height = 24, segments = 8 }
  row(
    "A frame of them on high: median, 99th percentile",
    "0.5 ms",
    "%s",
    look_around(land, function()
      trees:draw(tree, { wind = 0.1 })
    end)
  )
end

local function stream_pieces()
  local steps, pieces, prepare, frame = { STEPS[1], { erode = 9 } }, {}, {}, {}
  for i = 1, 40 do
    local piece = terrain.generate {
      size = 512,
      samples = 129,
      origin = { 0, 0, -512 * i },
      steps = steps,
      gradual = true,
    }
    for _ = 1, 4 do
      table.insert(prepare, measure.cpu_time(piece.prepare, piece))
    end
    pieces[i % 6 + 1] = piece
    for _ = 1, 8 do
      table.insert(
        frame,
        measure.cpu_time(function()
          display.begin_frame(0)
          graphics.camera { position = { 256, 500, 2000 - 512 * i } }
          for _, each in pairs(pieces) do
            each:draw()
          end
          display.render()
        end)
      )
    end
  end
  local format = "%.1f ms, %.1f ms"
  local work = "Endless pieces of 129 × 129, 99th percentile: a `prepare`, a frame"
  row(work, "", format, measure.percentile(prepare, 99), measure.percentile(frame, 99))
end

-- Another process makes the file, so that this one's peak of memory is that of loading it.
local OPTIONS = { size = SIZE, height = 1400 }
if arg[1] then
  return scratch.write(
    arg[1],
    (terrain.generate({ size = SIZE, samples = 4097, steps = STEPS }):encode())
  )
end
local path = scratch.folder() .. "/land.png"
os.execute(("build/alula run %s %s"):format(arg[0], path))

measure.heading("Land", "Goal", "Ours")
local land = load(path, OPTIONS)
scratch.clean()
assert(display.open { offscreen = true, width = 1920, height = 1080, quality = "high" })
draw_land(land)
draw_forest()
stream_pieces()
