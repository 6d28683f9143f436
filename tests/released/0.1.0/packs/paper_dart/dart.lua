-- The dart, its camera, and the score.
local camera = require "alula.camera"
local flight = require "alula.flight"
local game = require "alula.game"
local graphics = require "alula.graphics"
local input = require "alula.input"
local level = require "alula.level"

game.define("action", "turn", { keys = { "a", "-d" }, pad = "-leftx" })
game.define("action", "pitch", { keys = { "s", "-w" }, pad = "lefty" })
game.define("action", "throw", { keys = "space", pad = "a" })

local glide = game.tuned(flight.glide, {
  sink = game.tunable("sink", 2, { min = 0, max = 10, unit = "m/s" }),
  max_speed = 30,
  turn_rate = 1.2,
  steer_response = 8,
  stall_speed = 5,
  walls = "stop",
})

---@type {body: alula.Body?, rig: alula.Rig, hoops: integer, crashed: boolean}
local dart = game.state "dart"

game.on("level_start", function()
  dart.body = flight.body { position = { 0, 60, 0 }, speed = 18 }
  dart.rig = camera.rig { view = "chase", shoulder = 0, boom = 4.5, height = 0.8, tilt = -0.15 }
  dart.hoops, dart.crashed = 0, false
  game.set_player(dart.body)
end)

game.on("tick", function(dt)
  local body = dart.body
  if not body then return end
  if not dart.crashed then
    local steering = { yaw = input.value "turn", pitch = input.value "pitch" }
    dart.crashed = level.move(body, glide.value, steering, dt).hit or body.position.y < 0
    game.storage.best = math.max(game.storage.best or 0, dart.hoops)
  elseif input.pressed "throw" then
    level.restart()
  end
  dart.rig:step({ anchor = body.position, forward = body.forward }, dt, level.world)
end)

-- Two wings and a keel, from the nose at -Z.
local shape = graphics.mesh {
  vertices = { 0, 0, -1.2, -0.9, 0.2, 0.8, 0, 0, 0.7, 0.9, 0.2, 0.8, 0, -0.35, 0.7 },
  indices = { 1, 2, 3, 1, 3, 4, 1, 3, 5 },
}
local paper = graphics.material { two_sided = true, translucency = 0.6, glow = 0.2 }

game.on("draw", function(alpha)
  if not dart.body then return end
  graphics.camera(dart.rig:view(alpha))
  local position, rotation = dart.body:pose(alpha)
  graphics.draw(shape, { position = position, rotation = rotation, material = paper })
end)

return dart
