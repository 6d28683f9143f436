-- Your own rules. Save any file while the game runs, and the change shows at once.
local game = require "alula.game"
local parts = require "parts"

local kick = game.tunable("kick", 8, { min = 0, max = 40, unit = "m/s" })

game.on("passed", function(gate)
  local body = parts.craft.players.of(gate.player).body
  body:push(body.forward * kick.value)
end)
