-- The levels of both games against the budgets. `main.lua TABLE LEVEL` prints one row; each row has a
-- process of its own, so that it has its own peak of memory.
package.path = "tests/?.lua;" .. package.path
local Pack = require "alula.packs.pack"
local measure = require "bench.measure"
local scratch = require "support.scratch"

if arg[1] then
  measure.row(arg[2]:match ":(.*)", require("bench.levels." .. arg[1])(arg[2]))
  return scratch.clean()
end

local function fill(name, games, environment, goals)
  measure.row("*goal*", unpack(goals))
  io.stdout:flush()
  for id in games:gmatch "%S+" do
    for _, level in ipairs(assert(Pack.open("scripts/" .. id)):levels()) do
      local command = "ALSOFT_DRIVERS=null %s build/alula run tests/bench/levels/main.lua %s %s"
      if not level:find ":title$" and not level:find ":earlier/" then
        assert(os.execute(command:format(environment, name, level)) == 0)
      end
    end
  end
end

measure.heading(
  "Level",
  "Headless speed",
  "Frame, median",
  "99th percentile",
  "Garbage a tick, a frame",
  "Collecting, a frame",
  "Peak memory"
)
fill(
  "cost",
  "emberwake gannet",
  "GALLIUM_NOOP=1",
  { "50×", "2 ms", "4 ms", "32 KB a tick", "1 ms", "200 MB" }
)

measure.heading(
  "Level",
  "Low, automatic scale",
  "Low, full scale",
  "Medium",
  "High",
  "Draw calls",
  "Triangles: low, high"
)
fill("drawing", "emberwake gannet", "", { "30", "30", "", "", "150", "" })

measure.heading(
  "Level",
  "Start",
  "Reload a mode",
  "Reload the level",
  "Reload all islands",
  "Snapshot and restore",
  "Retrace 10 s"
)
fill("editing", "emberwake", "", { "2000 ms", "100 ms", "100 ms", "", "5 ms", "300 ms" })
