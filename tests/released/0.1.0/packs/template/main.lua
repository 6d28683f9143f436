-- Save this file while the game runs, and the change shows at once.
local game = require "alula.game"
local level = require "alula.level"
local player = require "emberwake:player"

local kick = game.tunable("kick", 5, { min = 0, max = 30, unit = "m/s" })

-- Keep whatever changes in game.state. It outlives a reload, and recordings rely on it.
local score = game.state("score", { gates = 0 })

game.on("emberwake:passed", function()
  if level.name ~= "template:first" then return end
  score.gates = score.gates + 1
  player.body:push(player.body.forward * kick.value)
  print("gates so far:", score.gates)
end)
