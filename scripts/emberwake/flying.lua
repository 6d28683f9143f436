-- Puts the dragon in the level, and moves it each tick.
local camera = require "alula.camera"
local choice = require "modes.choice"
local dragon = require "dragon"
local flight = require "alula.flight"
local game = require "alula.game"
local level = require "alula.level"
local vec3 = require "alula.vec3"

require "modes.glide"
require "modes.cruise"
require "modes.hover"
require "modes.walk"

local RADIUS = 0.9
local GLIDE = "emberwake:glide"

local START = { position = vec3(0, 60, 0), speed = 24, floor = -110, reach = 2500 }
game.define("kind", "start", { options = START })

---@return table
local function start_options()
  local start = level.all("start")[1]
  return start and start.options or START
end

---@param mode string
local function change_mode(mode)
  local from = dragon.mode
  if mode == from then return end
  dragon.mode = mode
  game.emit("mode_changed", { from = from, to = mode })
end

local function return_to_start()
  local start = start_options()
  local yaw, pitch = (start.rotation and start.rotation:rotate { 0, 0, -1 } or vec3(0, 0, -1)):angles()
  dragon.target, dragon.stone = nil, nil
  change_mode(GLIDE)
  dragon.body:set {
    position = start.position,
    yaw = yaw,
    pitch = pitch,
    roll = 0,
    speed = start.speed,
  }
  dragon.rig:reset()
end

game.on("level_start", function()
  dragon.body, dragon.rig, dragon.course = flight.body { radius = RADIUS }, camera.rig(), nil
  return_to_start()
end)

game.on("level_end", function()
  dragon.body = nil
end)

---@param name string
---@param dt number
---@return alula.FlightReport
local function fly(name, dt)
  -- Another pack's mode may be broken or gone, and the dragon must fly on.
  local found, mode, full_name = pcall(game.lookup, "mode", name)
  if found then
    change_mode(full_name)
    local finished, report = game.try(mode.fly, dragon.body, dt)
    if finished then return report or {} end
  end
  return name ~= GLIDE and fly(GLIDE, dt) or {}
end

game.on("tick", function(dt)
  local body = dragon.body
  if not body then return end
  if dragon.course and dragon.course.removed then dragon.course = nil end
  choice.help_launch()
  local report = fly(choice.choose(dragon.mode), dt)
  dragon.air.wind, dragon.air.jetstream, dragon.air.thrust = vec3(), 0, 0
  if report.flapped then game.emit "flapped" end

  local start, at = start_options(), body.position
  if at.y < start.floor or at:distance(start.position) > start.reach then
    return_to_start()
    game.emit "returned"
  end
end)
