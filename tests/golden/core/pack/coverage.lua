-- Makes sure that a scene reaches what it is meant to exercise.
local game = require "alula.game"

local coverage = {}

local seen = game.state "seen"

function coverage.note(name, happened)
  if happened then seen[name] = true end
end

function coverage.require_by(tick, names)
  if game.ticks ~= tick then return end
  local missing = names:gsub("(%S+)%s*", function(name)
    return seen[name] and "" or nil
  end)
  assert(missing == "", "the scene never reached: " .. missing)
end

return coverage
