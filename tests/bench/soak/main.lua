-- An hour of random play, round and round all the levels. Fails unless memory stays flat.
package.path = "tests/?.lua;" .. package.path
local Simulation = require "alula.sim.simulation"
local Soak = require "support.soak"
local display = require "alula.native.display"
local ffi = require "ffi"
local measure = require "bench.measure"
local scratch = require "support.scratch"

local ROUNDS, MINUTES = 12, tonumber(arg[1]) or 60

-- Caches fill in the first rounds, and the player's progress grows a little.
local SETTLING_ROUNDS, GROWTH_ALLOWED = 3, 1.03

ffi.cdef [[
  typedef struct { size_t arena, a, b, c, mapped, d, e, used, f, g; } heap_report;
  heap_report mallinfo2(void);
]]

assert(display.open { offscreen = true, width = 320, height = 180, quality = "low" })
local soak, levels, settled = Soak.new(), {}, nil
for _, level in ipairs(soak.game.sim.pack_by_id.emberwake:levels()) do
  levels[#levels + 1] = level ~= "emberwake:title" and level or nil
end

measure.heading("Minutes", "Reloads", "Lua heap", "Our C blocks", "C heap, with Mesa's", "Resident")
local weights
for round = 1, ROUNDS do
  for _, level in ipairs(levels) do
    soak:play(level, math.ceil(MINUTES * 60 / ROUNDS / #levels))
  end
  local kilobytes, blocks = soak:weigh()
  local heap = ffi.C.mallinfo2()
  weights = { Lua = kilobytes, blocks = blocks, C = tonumber(heap.used + heap.mapped) }
  settled = round <= SETTLING_ROUNDS and weights or settled
  measure.row(
    ("%.0f"):format(soak.game.sim.state.ticks * Simulation.DT / 60),
    soak.reloads,
    ("%.0f KB"):format(kilobytes),
    blocks,
    ("%.1f MB"):format(weights.C / 1e6),
    ("%.0f MB"):format(measure.megabytes "VmRSS")
  )
  io.stdout:flush()
end
display.close()
scratch.clean()
for name, weight in pairs(weights) do
  assert(weight <= settled[name] * GROWTH_ALLOWED, "memory has grown: " .. name)
end
