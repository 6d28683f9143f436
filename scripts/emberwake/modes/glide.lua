local controls = require "controls"
local dragon = require "dragon"
local flight = require "alula.flight"
local game = require "alula.game"
local input = require "alula.input"
local level = require "alula.level"
local wings = require "modes.wings"

local course_goals = require "kit_courses:pilot"(require "course")

local flap_limit = game.tunable("flap_limit", 36, {
  min = 0,
  max = 300,
  unit = "m/s",
  about = "Flapping does nothing above this speed; only a dive goes faster",
})

local max_speed = game.tunable("max_speed", 58, { min = 10, max = 300, unit = "m/s" })

-- A dive gains far more speed than a climb loses.
local curve = game.hook("glide_curve", function(pitch)
  return (math.exp(-math.sin(pitch)) - 1) ^ 3
end, function(value)
  if type(value) ~= "number" or value ~= value or math.abs(value) > 1e6 then
    error(("a wrap of glide_curve must give a number within a million of 0, not %s"):format(value))
  end
end)

---@param options alula.GlideOptions
---@return alula.Mode
local function new_glide(options)
  options.curve = curve
  return flight.glide(options)
end

local glide = wings.tuned(new_glide, {
  max_speed = max_speed,
  mass = game.tunable("mass", 30, { min = 1, max = 200 }),
  drag = game.tunable("drag", 0.0009, { min = 0, max = 0.05, unit = "/m" }),
  max_acceleration = game.tunable("max_acceleration", 24, { min = 1, max = 200, unit = "m/s²" }),
  overspeed_response = game.tunable(
    "overspeed_response",
    0.8,
    { min = 0.1, max = 10, unit = "/s" }
  ),
  flap_speed = game.tunable("flap_speed", 4.5, { min = 0, max = 30, unit = "m/s" }),
  flap_time = game.tunable("flap_time", 0.3, { min = 0, max = 1, unit = "s" }),
  flap_lift = game.tunable("flap_lift", 2.5, { min = 0, max = 20, unit = "m/s" }),
  flap_cooldown = game.tunable("flap_cooldown", 0.5, { min = 0.1, max = 3, unit = "s" }),
  brake = game.tunable("brake", 22, { min = 0, max = 100, unit = "m/s²" }),
  brake_speed = game.tunable("brake_speed", 9, { min = 0, max = 30, unit = "m/s" }),
  stall_speed = game.tunable("stall_speed", 4, { min = 0, max = 20, unit = "m/s" }),
  stall_pitch = game.tunable("stall_pitch", -0.8, { min = -1.3, max = -0.2, unit = "rad" }),
  walls = game.tunable("glide_walls", "deflect", { choices = { "deflect", "stop", "ride" } }),
})

---@param body alula.Body
---@param dt number
---@return alula.FlightReport
local function fly(body, dt)
  local yaw, pitch = controls.steer(dragon, wings.turn_rate.value, dt)
  local flaps = input.down "flap"
  if dragon.pilot then
    local wish = dragon.pilot:steer(body, glide.value, course_goals(dragon), dt, level.world)
    yaw, pitch, flaps = wish.yaw or 0, wish.pitch or 0, true
  end
  return level.move(body, glide.value, {
    yaw = yaw,
    pitch = pitch,
    flap = flaps and body.speed < flap_limit.value,
    brake = input.value "brake",
    wind = dragon.air.wind,
    jetstream = dragon.air.jetstream,
    thrust = dragon.air.thrust,
  }, dt)
end

return { max_speed = max_speed, fly = fly }
