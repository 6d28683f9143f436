-- Every few seconds, points the dragon at one of the level's objects from close by. Left to itself,
-- a random pilot spends its time in empty sky.
local game = require "alula.game"
local level = require "alula.level"
local player = require "emberwake:player"
local vec3 = require "alula.vec3"

local KINDS =
  { "embers", "target", "hazard", "drift_stone", "spire", "wall", "beacon", "jetstream", "wind" }

game.on("level_start", function()
  game.after(6, "move_on")
end)

game.on("move_on", function()
  local objects = level.all(KINDS[math.random(#KINDS)])
  local yaw, goal = math.random() * 2 * math.pi, objects[math.random(#objects)].position
  local position = goal - vec3.heading(yaw, -0.25) * math.random(15, 35)
  if not level.world:nearest(position, 2) then
    player.body:set { position = position, yaw = yaw, pitch = -0.25 }
    player.rig:reset()
    player.rig:look(player.mode == "emberwake:hover" and yaw or 0, 0)
    game.emit "moved"
  end
  game.after(6, "move_on")
end)
