-- Random play round and round all of Emberwake's levels, then Gannet's on a split screen, then random
-- work in the editor. Fails unless memory stays flat. It takes the minutes of play for each game.
package.path = "tests/?.lua;" .. package.path
local Editing = require "support.editing"
local Soak = require "support.soak"
local commands = require "alula.editor.commands"
local display = require "alula.native.display"
local edit_at_random = require "support.random_editing"
local measure = require "bench.measure"
local scratch = require "support.scratch"

local ROUNDS, MINUTES, EDITS_A_MINUTE = 6, tonumber(arg[1]) or 30, 60

-- Buffers grow to fit in the first half. What is resident includes the driver, and wanders.
local SETTLING_ROUNDS, GROWTH_ALLOWED = 3, { Lua = 1.02, C = 1.02, resident = 1.1 }

local grown = {}

-- `play_round` gives the kilobytes in Lua and in C.
local function soak(title, play_round)
  measure.heading(title, "Lua heap", "C heap", "Resident, with the driver")
  local weights, most = nil, { Lua = 0, C = 0, resident = 0 }
  for round = 1, ROUNDS do
    local lua, c = play_round()
    weights = { Lua = lua, C = c, resident = measure.megabytes "VmRSS" }
    for name, weight in pairs(round <= SETTLING_ROUNDS and weights or {}) do
      most[name] = math.max(most[name], weight)
    end
    measure.row(
      round,
      ("%.0f KB"):format(lua),
      ("%.0f KB"):format(c),
      ("%.0f MB"):format(weights.resident)
    )
    io.stdout:flush()
  end
  for name, weight in pairs(weights) do
    if weight > most[name] * GROWTH_ALLOWED[name] then
      table.insert(grown, title .. ": " .. name)
    end
  end
end

assert(display.open { offscreen = true, width = 320, height = 180, quality = "low" })
for _, id in ipairs { "emberwake", "gannet" } do
  local game = Soak.new(id)
  soak(id, function()
    local levels = game:levels()
    for _, level in ipairs(levels) do
      game:play(level, math.ceil(MINUTES * 60 / ROUNDS / #levels))
    end
    return game:weigh()
  end)
  game.game:leave()
end
display.close()

local e = Editing.start { scratch.copy_of "scripts/gannet", level = "gannet:stacks_race" }
soak("editor", function()
  for _ = 1, MINUTES * EDITS_A_MINUTE / ROUNDS do
    edit_at_random(e)
  end
  while e.editor.level.document.undos[1] do
    commands.run(e.editor, "undo")
  end
  e.editor.course_check = nil
  return Soak.kilobytes()
end)
scratch.clean()
assert(not grown[1], "memory has grown in " .. table.concat(grown, ", "))
