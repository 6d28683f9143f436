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
local response = game.tunable("cruise_response", 1.8, { min = 0.1, max = 20, unit = "/s" })

local TIERS = {}
for tier, speed in ipairs(SPEEDS) do
  TIERS[tier] = wings.tuned(flight.cruise, { speed = speed, response = response })
end

local cruise = game.state("cruise", { tier = 2 })

game.define("mode", "cruise", {
  title = "Cruise",
  fly = function(body, dt)
    if input.pressed "flap" then cruise.tier = math.min(cruise.tier + 1, #TIERS) end
    if input.pressed "brake" then cruise.tier = math.max(cruise.tier - 1, 1) end
    local yaw, pitch = controls.steer(wings.turn_rate.value, dt)
    local steering = { yaw = yaw, pitch = pitch, wind = dragon.air.wind }
    return level.move(body, TIERS[cruise.tier].value, steering, dt)
  end,
})
