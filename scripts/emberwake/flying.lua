-- Moves the dragon each tick.
local choice = require "modes.choice"
local course = require "course"
local dragon = require "dragon"
local game = require "alula.game"
local vec3 = require "alula.vec3"

require "modes.cruise"
require "modes.hover"
require "modes.side_on"
require "modes.walk"

game.on("placed", function()
  dragon.target, dragon.stone = nil, nil
end)

game.on("tick", function(dt)
  local body, goal = dragon.body, course.next()
  if not body then
    dragon.on_foot = false
    return
  end
  if dragon.is_held then return end
  if dragon.side_on and dragon.side_on.removed then dragon.side_on = nil end
  dragon.bound_for = goal and goal.position
  choice.help_launch()
  local report = choice.modes.fly(dragon, dt)
  local air = dragon.air
  dragon.wind, dragon.gale, dragon.in_jetstream = air.wind, air.gale, air.jetstream > 0
  air.wind, air.jetstream, air.thrust, air.gale, air.slipstream = vec3(), 0, 0, 0, nil
  if report.flapped then game.emit "flapped" end
  if report.landed and dragon.on_foot then game.emit("landed", { position = body.position }) end
end)
