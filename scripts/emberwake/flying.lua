-- Puts the dragon in the level, and moves it each tick.
local camera = require "alula.camera"
local choice = require "modes.choice"
local course = require "course"
local dragon = require "dragon"
local flight = require "alula.flight"
local game = require "alula.game"
local glide = require "modes.glide"
local level = require "alula.level"
local vec3 = require "alula.vec3"

require "modes.cruise"
require "modes.hover"
require "modes.side_on"
require "modes.walk"

local RADIUS = 0.9
local GLIDE = "emberwake:glide"

local flying = {}

-- Below `floor`, or further than `reach` from here, the dragon is returned.
game.define("kind", "start", {
  options = { speed = 24, floor = -140, reach = 2500 },
  ranges = { speed = { -10000, 10000 }, position = { -8192, 8192 } },
})

---@type {start: alula.Object?}
local state = game.state "flying"

---@param mode string
local function change_mode(mode)
  local from = dragon.mode
  if mode == from then return end
  dragon.mode = mode
  game.emit("mode_changed", { from = from, to = mode })
end

---Puts the dragon in the air at its last beacon, facing the next goal, or else at the start.
function flying.go_home()
  local start, home, goal = assert(state.start), dragon.home, course.next()
  local position, yaw, pitch = start.position, start.rotation:rotate({ 0, 0, -1 }):angles()
  if home and not home.removed then
    position = home.position + (home.parts.perch or vec3())
    for _, plane in ipairs(level.all "side_on") do
      local astray = (position - plane.position):dot(plane.parts.normal)
      if math.abs(astray) < plane.options.thickness then
        position = position - plane.parts.normal * astray
      end
    end
    yaw, pitch = goal and (goal.position - position):angles() or yaw, 0
  end
  dragon.target, dragon.stone = nil, nil
  change_mode(GLIDE)
  dragon.body:set {
    position = position,
    yaw = yaw,
    pitch = pitch,
    roll = 0,
    speed = start.options.speed,
  }
  dragon.rig:reset()
end

game.on("give_up", function()
  if not dragon.body or state.start.removed then return end
  flying.go_home()
  game.emit("returned", { position = dragon.body.position })
end)

-- A level has a dragon for as long as it has a start.
game.on("surveyed", function()
  state.start = level.all("start")[1]
  if not state.start then
    dragon.body, dragon.on_foot = nil, false
    game.set_player(nil)
  elseif not dragon.body then
    dragon.body, dragon.rig = flight.body { radius = RADIUS }, camera.rig()
    dragon.mode, dragon.on_foot = GLIDE, false
    flying.go_home()
    game.set_player(dragon.body)
  end
end)

game.on("level_end", function()
  dragon.body, dragon.course, dragon.home, dragon.on_foot = nil, nil, nil, false
  game.set_player(nil)
end)

local read_report = game.checker("table", "what a mode's `fly` returns")

---@param name string
---@param dt number
---@return alula.FlightReport
local function fly(name, dt)
  -- Another pack's mode may be broken or gone, and the dragon must fly on.
  local found, mode, full_name = pcall(game.lookup, "mode", name)
  if found then
    change_mode(full_name)
    local finished, report = game.try(mode.fly, dragon.body, dt)
    if finished then return game.accept(read_report, report or nil, mode.fly) or {} end
  end
  if name ~= GLIDE then return fly(GLIDE, dt) end
  return glide.fly(dragon.body, dt)
end

game.on("tick", function(dt)
  local body = dragon.body
  if not body then return end
  if dragon.course and dragon.course.removed then dragon.course = nil end
  choice.help_launch()
  local report = fly(choice.choose(dragon.mode), dt)
  local air = dragon.air
  dragon.wind, dragon.gale, dragon.in_jetstream = air.wind, air.gale, air.jetstream > 0
  air.wind, air.jetstream, air.thrust, air.gale = vec3(), 0, 0, 0
  if report.flapped then game.emit "flapped" end
  if report.landed and dragon.on_foot then game.emit("landed", { position = body.position }) end

  local start, at = assert(state.start), body.position
  if start.removed then return end
  if at.y < start.options.floor or at:distance(start.position) > start.options.reach then
    game.emit "give_up"
  end
end)

return flying
