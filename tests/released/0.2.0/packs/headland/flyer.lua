-- A craft that never stops, and rides along whatever it meets.
local camera = require "alula.camera"
local flight = require "alula.flight"
local game = require "alula.game"
local graphics = require "alula.graphics"
local input = require "alula.input"
local level = require "alula.level"

game.define("action", "turn", { keys = { "a", "-d" }, pad = "-leftx" })
game.define("action", "pitch", { keys = { "s", "-w" }, pad = "lefty" })

local cruise = game.tuned(flight.cruise, {
  speed = game.tunable("speed", 55, { min = 5, max = 200, unit = "m/s" }),
  walls = "ride",
})

---@type {body: alula.Body, rig: alula.Rig, skimming: boolean}
local flyer = game.state "flyer"

game.on("level_start", function()
  flyer.body = flight.body { position = { 90, 25, 1850 }, speed = 55, radius = 1 }
  flyer.rig = camera.rig { view = "chase", shoulder = 0, boom = 7, height = 1.4, tilt = -0.1 }
  flyer.skimming = false
  game.set_player(flyer.body)
end)

game.on("tick", function(dt)
  local body = flyer.body
  if not body then return end
  level.move(body, cruise.value, { yaw = input.value "turn", pitch = input.value "pitch" }, dt)
  flyer.rig:step({ anchor = body.position, forward = body.forward }, dt, level.world)
end)

local wing = graphics.mesh {
  vertices = { 0, 0, -1.2, -1.8, 0.25, 0.7, 0, 0, 0.4, 1.8, 0.25, 0.7, 0, -0.35, 0.5 },
  indices = { 1, 2, 3, 1, 3, 4, 1, 3, 5 },
}
local cloth = graphics.material { color = "#fff0e0", two_sided = true, translucency = 0.6 }

game.on("draw", function(alpha)
  if not flyer.body then return end
  graphics.camera(flyer.rig:view(alpha))
  local position, rotation = flyer.body:pose(alpha)
  graphics.draw(wing, { position = position, rotation = rotation, material = cloth })
end)

return flyer
