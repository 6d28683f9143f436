-- An hour of random play, round and round all the levels. Fails unless memory stays flat.
package.path = "tests/?.lua;" .. package.path
local Simulation = require "alula.sim.simulation"
local Soak = require "support.soak"
local display = require "alula.native.display"
local measure = require "bench.measure"
local scratch = require "support.scratch"

local ROUNDS, MINUTES = 12, tonumber(arg[1]) or 60

-- Buffers grow to fit in the first half. What is resident includes the driver, and wanders.
local SETTLING_ROUNDS, GROWTH_ALLOWED = 6, { Lua = 1.01, C = 1.01, resident = 1.1 }

assert(display.open { offscreen = true, width = 320, height = 180, quality = "low" })
local soak, levels, settled = Soak.new(), {}, nil
for _, level in ipairs(soak.game.sim.code.pack_by_id.emberwake:levels()) do
  levels[#levels + 1] = level ~= "emberwake:title" and level or nil
end

measure.heading("Minutes", "Reloads", "Lua heap", "C heap", "Resident, with the driver")
local weights
for round = 1, ROUNDS do
  for _, level in ipairs(levels) do
    soak:play(level, math.ceil(MINUTES * 60 / ROUNDS / #levels))
  end
  local lua, c = soak:weigh()
  weights = { Lua = lua, C = c, resident = measure.megabytes "VmRSS" }
  settled = round <= SETTLING_ROUNDS and weights or settled
  measure.row(
    ("%.0f"):format(soak.game.sim.state.ticks * Simulation.DT / 60),
    soak.reloads,
    ("%.0f KB"):format(lua),
    ("%.0f KB"):format(c),
    ("%.0f MB"):format(weights.resident)
  )
  io.stdout:flush()
end
display.close()
scratch.clean()
for name, weight in pairs(weights) do
  assert(weight <= settled[name] * GROWTH_ALLOWED[name], "memory has grown: " .. name)
end
