-- The level editor with 2,000 objects: a frame of a drag, the end of the drag, and a save.
package.path = "tests/?.lua;" .. package.path
local Editing = require "support.editing"
local display = require "alula.native.display"
local ffi = require "ffi"
local measure = require "bench.measure"
local scratch = require "support.scratch"
local system = require "alula.native.system"

-- Mesa takes the calls and draws nothing, so the times are the processor's share alone.
ffi.cdef "int setenv(const char *name, const char *value, int overwrite);"
ffi.C.setenv("GALLIUM_NOOP", "1", 1)
assert(display.open { offscreen = true, width = 960, height = 540, quality = "high" })

local function level_of(count)
  local lines = { Editing.HEAD, "place.land {}\nplace.start { position = { 0, 90, 0 } }\n" }
  for i = 0, count - 3 do
    local kind = i % 10 == 0 and "gate" or i % 10 == 1 and "block" or "prop"
    local line = 'place.%s { id = "o%d", position = { %d, 30, %d }%s }\n'
    local model = kind == "prop" and ', model = "assets/models/rock.glb", scale = 4' or ""
    table.insert(lines, line:format(kind, i, i % 45 * 40, -40 * math.floor(i / 45), model))
  end
  return table.concat(lines)
end

local function row(count)
  local e, frames, ends, saves = Editing.of(level_of(count)), {}, {}, {}
  e:keys("F6").hands:frames(300)
  e:keys("Escape"):look { 0, 30, 0 }
  for _ = 1, 5 do
    local from = e:object("o0").position
    e:point(from).hands:set("mouse", "left", 1)
    for step = 1, 40 do
      table.insert(
        frames,
        measure.cpu_time(function()
          e:point(from + { -step / 4 - 3, 0, 0 })
          display.render()
        end)
      )
      assert(e:object("o0").position.x < from.x - step / 4)
    end
    table.insert(ends, measure.cpu_time(e.hands.set, e.hands, "mouse", "left", 0))
    local began = system.now()
    e.editor.level.document:save()
    e.game.session:reload { "p/levels/one.lua" }
    table.insert(saves, 1000 * (system.now() - began))
    assert(e:file() == e:text())
  end
  assert(e.game:errors() == "")
  e.game:leave()
  local function ms(samples, percent)
    return ("%.1f ms"):format(measure.percentile(samples, percent))
  end
  measure.row(count, ms(frames, 50), ms(frames, 95), ms(ends, 50), ms(saves, 50))
end

measure.heading("Objects", "A frame of a drag, median", "95th percentile", "Letting go", "Saving")
measure.row("*goal*", "16 ms", "", "", "100 ms")
row(200)
row(2000)
scratch.clean()
