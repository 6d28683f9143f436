-- Riders that join, spiral round and leave every shape, while some of the walls move.
local coverage = require "coverage"
local flight = require "alula.flight"
local game = require "alula.game"
local level = require "alula.level"
local quat = require "alula.quat"
local vec3 = require "alula.vec3"

local MODES = {
  flight.cruise { walls = "ride", clearance = 1.2, fillet = 2, level_within = 0.3 },
  flight.glide { walls = "ride", mass = 2 },
  flight.custom {
    walls = "ride",
    plane = { 0, 1, 0 },
    step = function(body)
      return body.forward * 24
    end,
  },
}

local function ride(rider, i, dt)
  local wall = level.find("wall " .. i)
  if i % 2 == 0 then
    wall:move { position = wall.position + { dt, 0, 0 }, rotation = quat.angles(game.time / 9) }
  end
  local input = { pitch = game.time > 4 and 0.3 * math.sin(game.time * 2) or 0 }
  input.release = game.time > 9
  local report = level.move(rider.body, MODES[i % #MODES + 1], input, dt)
  rider.riding = rider.body.riding
  if game.ticks % 240 == 0 then rider.track = rider.body:track(30) end
  coverage.note("joined_" .. wall.collider.shape, report.joined)
  coverage.note("left", report.left)
  coverage.note("lap", rider.riding and rider.riding.laps > 0)
  coverage.note("spiral", rider.riding and math.abs(rider.riding.tilt) > 0.05)
end

game.define("kind", "riding", {
  start = function(scene)
    for i = 1, 6 do
      local position = level.find("wall " .. i).position + vec3(2, 0.5, 25)
      scene.state[i] = { body = flight.body { position = position, speed = 20 } }
    end
    game.set_player(scene.state[1].body)
  end,
  tick = function(scene, dt)
    for i, rider in ipairs(scene.state) do
      ride(rider, i, dt)
    end
    coverage.require_by(
      1200,
      "joined_cylinder joined_box joined_sphere joined_capsule joined_prism joined_mesh left lap spiral"
    )
  end,
})
