-- Flight at a chosen speed, which takes to any wall that it meets.
local controls = require "controls"
local dragon = require "dragon"
local flight = require "alula.flight"
local game = require "alula.game"
local input = require "alula.input"
local level = require "alula.level"
local wingbeats = require "skill.wingbeats"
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

local ride_level_response =
  game.tunable("ride_level_response", 3, { min = 0, max = 20, unit = "/s" })

local state = game.level_state("cruise", { tier = 2 })

---@return number speed of the tier that the player has chosen
local function chosen_speed()
  if input.pressed "flap" then state.tier = math.min(state.tier + 1, #SPEEDS) end
  if input.pressed "brake" then state.tier = math.max(state.tier - 1, 1) end
  return SPEEDS[state.tier].value
end

game.define("mode", "cruise", {
  title = "mode.cruise",
  fly = function(body, dt)
    -- A rider who lets go comes level, rather than sliding off the top or the foot of the wall.
    cruise.value:set {
      speed = chosen_speed(),
      level_response = body.riding and ride_level_response.value or 0,
    }
    local yaw, pitch = controls.steer(dragon, wings.turn_rate.value, dt)
    local wind = dragon.air.wind
    if wingbeats.is_tired() and not body.riding then
      pitch, wind = math.min(pitch, -4 * body.pitch), wind - { 0, wingbeats.sink.value, 0 }
    end
    return level.move(body, cruise.value, { yaw = yaw, pitch = pitch, wind = wind }, dt)
  end,
})

return chosen_speed
