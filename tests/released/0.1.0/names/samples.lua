-- An object of each class, in the level "empty". Where one cannot have every field, it gives several.
local audio = require "alula.audio"
local camera = require "alula.camera"
local flight = require "alula.flight"
local flock = require "alula.flock"
local game = require "alula.game"
local graphics = require "alula.graphics"
local level = require "alula.level"
local model = require "alula.model"
local path = require "alula.path"
local physics = require "alula.physics"
local quat = require "alula.quat"
local vec3 = require "alula.vec3"

local tunable = game.tunable("sample", 1)

local function fly_until(body, mode, world, is_done)
  for _ = 1, 240 do
    local report = body:step(mode, { target = { 0, 0, 0 } }, 1 / 120, world)
    if is_done(report, body) then return report end
  end
  error("the sample flight went wrong")
end

return function()
  local world, dragon = physics.world(), model.load "emberwake:models/dragon.glb"
  local tower = world:add { shape = "cylinder", radius = 5, height = 40 }
  local rider, orbiter =
    flight.body { position = { 1, 0, 12 }, speed = 20 }, flight.body { position = { 9, 0, 9 } }
  local crash = fly_until(rider:clone(), flight.cruise { walls = "stop" }, world, function(report)
    return report.hit
  end)
  fly_until(rider, flight.cruise { walls = "ride" }, world, function(_, body)
    return body.riding
  end)
  fly_until(orbiter, flight.orbit(), world, function(_, body)
    return body.held_distance
  end)
  local box = world:add { shape = "box", position = { 99, 0, 0 } }
  local prism = world:add { shape = "prism", outline = { 0, 0, 1, 0, 0, 1 } }
  return {
    Adjustment = { game.adjust("sample", { add = 1 }) },
    Animator = { dragon:animator { gliding = dragon:clips()[1].name } },
    Body = { rider, orbiter },
    Collider = { tower, box, prism },
    FlightReport = { crash },
    Flock = { flock.new() },
    Hit = { world:sweep({ 0, 0, 20 }, { 0, 0, 0 }) },
    Material = { graphics.material {} },
    Mesh = { graphics.primitive() },
    Mode = { flight.glide() },
    Model = { dragon },
    Nearest = { world:nearest({ 0, 0, 9 }, 20) },
    Object = { level.find "far away" },
    Quat = { quat() },
    Riding = { rider.riding },
    Rig = { camera.rig() },
    Sound = { (audio.load "emberwake:sounds/wind.ogg") },
    Texture = { (graphics.texture "art/white.png") },
    Track = { path.track { 0, 0, 1, 0, 0, 1 } },
    TrackLine = { world:tracks({ radius = 20 })[1] },
    Tunable = { tunable },
    Vec3 = { vec3() },
    World = { world },
  }
end
