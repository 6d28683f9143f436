-- Edit any number here while the game runs, and the embers that are flying change at once.
-- Lengths are metres on the dragon's axes: right, up, back.
local game = require "alula.game"
local level = require "alula.level"
local player = require "emberwake:player"

-- A noise mode as data, which C evaluates. Swaying up twice as fast as across draws an 8.
game.define("motion", "eight", { sway = { 0.3, 0.15, 0 }, sway_speed = { 3, 6, 0 } })

-- One as a function, for what data cannot say: a hop, and then a rest.
game.define("motion", "hop", function(time, index)
  return 0, 0.8 * math.max(0, math.sin(4 * time + index)), 0
end)

-- A formation gives each rank its place. Emberwake offers every one that is defined.
game.define("formation", "heart", function(rank, count)
  local angle = 2 * math.pi * rank / count
  local across = math.sin(angle) ^ 3
  return 3.6 * across, 2.7 * math.cos(angle) + 2.4 * math.abs(across) ^ 0.6 - 0.8, -2
end)

game.on("level_start", function()
  if level.name ~= "fireflies:meadow" then return end
  player.embers:set { formation = "fireflies:heart" }
end)
