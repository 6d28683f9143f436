-- A sound object of each class, made when it is first asked for, and a use for each.
local archive = require "alula.native.archive"
local audio = require "alula.audio"
local camera = require "alula.camera"
local flight = require "alula.flight"
local flock = require "alula.flock"
local graphics = require "alula.graphics"
local lock = require "alula.native.lock"
local model = require "alula.model"
local noise = require "alula.noise"
local path = require "alula.path"
local physics = require "alula.physics"
local pilot = require "alula.pilot"
local shots = require "alula.shots"
local spline = require "alula.spline"
local state = require "alula.native.state"
local terrain = require "alula.terrain"
local watch = require "alula.native.watch"

local cast = {}

local MAKERS = {}

function MAKERS.world()
  local world = physics.world()
  world:add { shape = "box", position = { 0, -1.5, 0 }, size = { 40, 2, 40 }, surface = "ground" }
  world:add { shape = "sphere", position = { 0, 0, -1 }, trigger = true }
  world:add { shape = "sphere", follows = flight.body { position = { -1, 0, -2 }, speed = 9 } }
  return world
end

function MAKERS.collider(objects)
  return objects.world:add { shape = "box", position = { 0, 0, -3 }, size = { 3, 3, 3 } }
end

function MAKERS.flock()
  local swarm = flock.new {}
  swarm:motion("wave", { sway = { 1, 0, 0 }, sway_speed = { 2, 0, 0 } })
  for _ = 1, 9 do
    swarm:add { motion = "wave" }
  end
  swarm:remove(2)
  return swarm
end

MAKERS["shot pool"] = function(objects)
  local pool = shots.new { turn_rate = 2 }
  pool:fire { owner = objects.body, target = objects.collider }
  return pool
end

function MAKERS.scatter(objects)
  return objects.terrain:scatter { count = 20 }
end

function MAKERS.animator(objects)
  return objects.model:animator {
    idle = "hover",
    go = { { clip = "walk", at = 0 }, { clip = "run", at = 1 } },
  }
end

local function made_by(constructor, ...)
  local arguments = { ... }
  return function()
    return assert(constructor(unpack(arguments)))
  end
end

MAKERS.body = made_by(flight.body, { speed = 20, yaw = 0.3 })
MAKERS.mode = made_by(flight.glide, { walls = "ride" })
MAKERS.rig = made_by(camera.rig)
MAKERS.track = made_by(path.track, { 0, 0, 4, 0, 4, 4 })
MAKERS.spline = made_by(spline.new, { { 0, 0, 0 }, { 0, 5, -20 }, { 30, 0, -20 } })
MAKERS.pilot = made_by(pilot.new, { skill = 0.5, keep_apart = 9 })
MAKERS.noise = made_by(noise.new)
MAKERS.terrain =
  made_by(terrain.generate, { size = 40, samples = 9, steps = { { raise = 3, noise = {} } } })
MAKERS["terrain material"] = made_by(terrain.material, { { color = "#808080" } })
MAKERS.water = made_by(terrain.water)
MAKERS.mesh = made_by(graphics.primitive)
MAKERS.material = made_by(graphics.material)
MAKERS.texture = made_by(graphics.texture, "a.png")
MAKERS.font = made_by(graphics.font, "absent.otf")
MAKERS.sound = made_by(audio.load, "scripts/emberwake/sounds/tick.wav")
MAKERS.model = made_by(model.load, "scripts/emberwake/models/dragon.glb")
MAKERS.zip = made_by(archive.open, "a.zip")
MAKERS.scene = made_by(require("alula.native.context").new_scene)
MAKERS.watch = made_by(watch.new)

local locks = 0
function MAKERS.lock()
  locks = locks + 1
  return assert(lock.take("lock" .. locks))
end

-- These are slow to make, and no call changes them.
local shared = {}
local IS_SHARED =
  { model = true, font = true, sound = true, texture = true, zip = true, lock = true, watch = true }

function cast.new(fresh)
  return setmetatable({}, {
    __index = function(objects, class)
      local make = assert(MAKERS[class], "cast.lua cannot make a " .. class)
      local object = class ~= fresh and shared[class] or make(objects)
      if class ~= fresh and IS_SHARED[class] then shared[class] = object end
      objects[class] = object
      return object
    end,
  })
end

function cast.classes()
  return require("alula.base.order").keys(MAKERS)
end

local INPUT = { yaw = 0.2, roll = 1, forward = 1, flap = true, jump = true, target = { 1, 1, -5 } }

local function fly(objects)
  assert(objects.collider)
  for _ = 1, 3 do
    objects.body:step(objects.mode, INPUT, 0.05, objects.world)
  end
  objects.body:track(10)
end

local USES = { body = fly, mode = fly }

function USES.collider(objects)
  objects.world:section { radius = 10 }
  fly(objects)
end

function USES.rig(objects)
  for x = 0, 1 do
    objects.rig:step({ anchor = { x, 0, 0 }, velocity = { 1, 0, 0 } }, 0.05, objects.world)
  end
  graphics.camera(objects.rig:view(0.5))
end

function USES.flock(objects)
  objects.flock:step({ position = { 1, 0, 0 } }, 0.05)
  graphics.flock(objects.flock)
end

function USES.animator(objects)
  objects.animator:update(0.05)
  objects.animator:weights()
end

function USES.mesh(objects)
  graphics.draw(objects.mesh, { position = { 0, 0, -5 }, material = objects.material })
end
USES.material = USES.mesh

function USES.track(objects)
  objects.track:at((objects.track:nearest(1, 1)))
end

USES["shot pool"] = function(objects)
  local pool = objects["shot pool"]
  pool:fire { owner = objects.body, target = objects.collider }
  pool:step(0.05, objects.world)
  graphics.shots(pool, { mesh = objects.mesh })
end

function USES.pilot(objects)
  local goals = { pursue = { 0, -9, -9 }, evade = objects.body, route = objects.spline }
  for _, mode in ipairs { objects.mode, flight.aerobatic {}, flight.hover {} } do
    local input = objects.pilot:steer(objects.body, mode, goals, 0.2, objects.world)
    objects.body:step(mode, input, 0.2, objects.world)
  end
end

function USES.spline(objects)
  objects.spline:at((objects.spline:nearest { 1, 1, 1 }))
end

function USES.terrain(objects)
  pcall(objects.terrain.draw, objects.terrain) -- the frame may be full
  objects.world:add(objects.terrain:collider())
  objects.world:section { radius = 10, normal = { 1, 0, 0 } }
  fly(objects)
end

function USES.scatter(objects)
  pcall(objects.scatter.draw, objects.scatter, objects.mesh)
  objects.world:add(objects.scatter:collider())
  fly(objects)
end

function USES.water(objects)
  pcall(objects.water.draw, objects.water)
end

function USES.noise(objects)
  objects.noise:at(1e9, -1e9, 1e9)
end

-- A value that was accepted may do its harm later, so this goes on to use what it went into.
function cast.use(objects, object)
  local class = state.serial(object) and getmetatable(object)
  if not USES[class] then return end
  objects[class] = object
  pcall(USES[class], objects)
  local saved = state.save(object)
  if saved then
    state.digest { object }
    state.restore(object, saved)
  end
end

return cast
