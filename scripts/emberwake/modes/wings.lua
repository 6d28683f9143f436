-- How the dragon handles, in glide and cruise alike.
local dragon = require "dragon"
local game = require "alula.game"

local wings = {}

wings.turn_rate = game.tunable("turn_rate", 1.3, { min = 0.2, max = 6, unit = "rad/s" })
wings.clearance = game.tunable("ride_clearance", 2.6, { min = 1, max = 10, unit = "m" })
wings.fillet = game.tunable("ride_fillet", 5, { min = 0, max = 20, unit = "m" })

wings.recovery = game.tunable("recovery", 2.5, { min = 0.2, max = 20, unit = "/s" })

wings.ceiling = game.tunable("ceiling", 420, { min = 50, max = 8000, unit = "m" })

local HANDLING = {
  turn_rate = wings.turn_rate,
  steer_response = game.tunable("steer_response", 10, { min = 0, max = 60, unit = "/s" }),
  max_pitch = game.tunable("max_pitch", 1.35, { min = 0.3, max = 1.57, unit = "rad" }),
  bank = game.tunable("bank", 0.85, { min = 0, max = 4, unit = "s" }),
  bank_response = game.tunable("bank_response", 6, { min = 0.5, max = 30, unit = "/s" }),
  look_ahead = game.tunable("swerve_time", 0.3, { min = 0.05, max = 1, unit = "s" }),
  margin = game.tunable("swerve_margin", 0.8, { min = 0, max = 5, unit = "m" }),
  swerve_bank = game.tunable("swerve_bank", 0.5, { min = 0, max = 1 }),
  recovery = wings.recovery,
  wind_response = game.tunable("wind_response", 3, { min = 0, max = 30, unit = "/s" }),
  clearance = wings.clearance,
  fillet = wings.fillet,
  blend_time = game.tunable("ride_blend", 0.25, { min = 0.05, max = 1, unit = "s" }),
  rejoin_time = game.tunable("ride_rejoin", 0.6, { min = 0, max = 3, unit = "s" }),
  leave_input = game.tunable("ride_leave_input", 0.45, { min = 0.1, max = 1 }),
  max_tilt = game.tunable("ride_tilt", 0.6, { min = 0, max = 1.3, unit = "rad" }),
  level_within = game.tunable("ride_level_within", 0.9, { min = 0, max = 1, unit = "rad" }),
  ceiling = wings.ceiling,
}

---@param constructor fun(options: table): alula.Mode
---@param options table the mode's own
---@return {value: alula.Mode}
function wings.tuned(constructor, options)
  for name, tunable in pairs(HANDLING) do
    options[name] = tunable
  end
  return game.tuned(constructor, options)
end

---Lets the wind carry a body whose mode knows nothing of it.
---@param body alula.Body
---@param response number with which that mode's knocks fade
---@param dt number
function wings.drift(body, response, dt)
  local wind = dragon.air.wind
  if not body.riding and wind:length() > 0 then body:push(wind * (response * dt)) end
end

return wings
