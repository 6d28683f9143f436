-- Flight at a chosen speed, which takes to any wall that it meets.
local controls = require "controls"
local dragon = require "dragon"
local flight = require "alula.flight"
local game = require "alula.game"
local input = require "alula.input"
local level = require "alula.level"
local wings = require "modes.wings"

local SPEEDS = {
  game.tunable("cruise_slow", 14, { min = 2, max = 300, unit = "m/s" }),
  game.tunable("cruise_medium", 24, { min = 2, max = 300, unit = "m/s" }),
  game.tunable("cruise_fast", 36, { min = 2, max = 300, unit = "m/s" }),
}

local cruise = wings.tuned(flight.cruise, {
  walls = "ride",
  response = game.tunable("cruise_response", 1.8, { min = 0.1, max = 20, unit = "/s" }),
})

local state = game.state("cruise", { tier = 2 })

---@param body alula.Body
---@param dt number
---@param plane alula.Vector
---@return alula.FlightReport
local function fly(body, dt, plane)
  if input.pressed "flap" then state.tier = math.min(state.tier + 1, #SPEEDS) end
  if input.pressed "brake" then state.tier = math.max(state.tier - 1, 1) end
  cruise.value:set { speed = SPEEDS[state.tier].value, plane = plane }
  local yaw, pitch = controls.steer(wings.turn_rate.value, dt)
  return level.move(body, cruise.value, { yaw = yaw, pitch = pitch, wind = dragon.air.wind }, dt)
end

game.define("mode", "cruise", {
  title = "Cruise",
  fly = function(body, dt)
    return fly(body, dt, { 0, 0, 0 })
  end,
})

game.define("mode", "side_on", {
  title = "Side-on",
  view = "side",
  fly = function(body, dt)
    return fly(body, dt, dragon.course.parts.normal)
  end,
})
