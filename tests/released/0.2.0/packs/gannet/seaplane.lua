-- How a seaplane flies.
local draw_plane = require "looks"
local game = require "alula.game"
local new_craft = require "kit_piloting:craft"

---@class gannet.Plane: kit.Player
---@field boost number from 0 to 1
---@field is_boosting boolean
---@field health number from 0 to 1
---@field heat number of its guns, from 0 to 1
---@field is_jammed? boolean
---@field collider? alula.Collider nil while it is wrecked
---@field is_raider? boolean
---@field quarry? alula.Body what a computer pilot is after
---@field downs integer planes that it has shot down
---@field hurt_at number
---@field struck_at number when its shots last hit
---@field fired_at number

local raider_agility = game.tunable("raider_agility", 0.55, { min = 0.2, max = 1 })

local craft = new_craft(game, {
  model = "models/gannet.glb",
  draw = draw_plane,
  radius = 1.6,
  seat = { 0, 0.95, -2.1 },
  start = { speed = 50, floor = -20, reach = 3600 },
  camera = { boom = 15, height = 4.2, tilt = -0.05, lag = 0.17, fov_gain = 0.32, fov_speed = 95 },
  handling = {
    min_speed = game.tunable("min_speed", 34, { min = 10, max = 60, unit = "m/s" }),
    speed = game.tunable("speed", 58, { min = 20, max = 120, unit = "m/s" }),
    max_speed = game.tunable("max_speed", 88, { min = 40, max = 200, unit = "m/s" }),
    turn_rate = game.tunable("turn_rate", 1.05, { min = 0.3, max = 3, unit = "rad/s" }),
    pitch_rate = game.tunable("pitch_rate", 1.55, { min = 0.5, max = 4, unit = "rad/s" }),
    roll_rate = game.tunable("roll_rate", 4.2, { min = 1, max = 10, unit = "rad/s" }),
    gravity = game.tunable("gravity", 9.8, { min = 0, max = 30, unit = "m/s²" }),
    lift = 6,
    response = 1.1,
    turn_drag = 0.05,
    look_ahead = 0.12,
  },
  adjust = function(plane, wish)
    if plane.is_raider then
      wish.pitch, wish.yaw = wish.pitch * raider_agility.value, wish.yaw * raider_agility.value
    end
    -- An empty tank must fill a little before it can be used again, or the engine would stutter.
    plane.is_boosting = (wish.throttle or 0) > 0.1
      and plane.boost > (plane.is_boosting and 0 or 0.12)
    if not plane.is_boosting then wish.throttle = math.min(wish.throttle or 0, 0) end
  end,
})

game.on("joined", function(who)
  local plane = craft.players.of(who.player) --[[@as gannet.Plane]]
  plane.boost, plane.is_boosting, plane.health, plane.heat, plane.downs = 0.5, false, 1, 0, 0
  plane.hurt_at, plane.struck_at, plane.fired_at = -math.huge, -math.huge, -math.huge
end)

return craft
