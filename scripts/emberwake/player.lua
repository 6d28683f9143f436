-- The dragon, as other packs may use it: `require "emberwake:player"`.
local controls = require "controls"
local dragon = require "dragon"
local embers = require "embers"
local game = require "alula.game"
local level = require "alula.level"
local vec3 = require "alula.vec3"

local knock_back = game.tunable("knock_back", 20, { min = 0, max = 80, unit = "m/s" })
local knock_rest = game.tunable("knock_rest", 0.2, { min = 0, max = 2, unit = "s" })

local knocks = game.level_state("knocks", { next_time = 0 })

---@class emberwake.player
---@field body? alula.Body while a level runs
---@field rig? alula.Rig its camera
---@field mode string such as "emberwake:glide"
---@field target? alula.Object what it is locked on to
---@field embers? alula.Flock
local player = {}

-- The most that a flight mode takes.
local MOST = 10000

local read_air = game.checker({
  options = { wind = vec3(), jetstream = 0, thrust = 0, gale = 0 },
  ranges = { wind = { -1e6, 1e6 }, jetstream = { -math.huge, MOST }, thrust = { -MOST, MOST } },
}, "player.blow")

---Moves the air round the dragon for this tick. Several winds add up.
---@param air {wind: alula.Vector?, jetstream: number?, thrust: number?, gale: number?}
function player.blow(air)
  air = read_air(air)
  local total = dragon.air
  total.wind = total.wind + air.wind
  if total.wind:length() > MOST then total.wind = total.wind:normalized() * MOST end
  total.jetstream = math.max(total.jetstream, air.jetstream)
  total.thrust = controls.clamp(total.thrust + air.thrust, MOST)
  total.gale = math.min(1, math.max(total.gale, air.gale))
end

local read_knock = game.checker(
  { required = { from = "vector" }, ranges = { from = { -1e6, 1e6 } } },
  "player.knock"
)

---Throws the dragon back from a point, in any mode, and scatters some of its embers.
---@param from alula.Vector
function player.knock(from)
  from = read_knock({ from = from }).from
  local body = dragon.body
  if not body or game.time < knocks.next_time or level.time < (dragon.dodges_until or 0) then
    return
  end
  knocks.next_time = game.time + knock_rest.value
  local away = (body.position - from + { 0, 0.01, 0 }):normalized()
  local closing = math.max(0, -body.velocity:dot(away))
  body:push(away * (closing + knock_back.value))
  local shielded = embers.count() > 0
  game.emit(
    "knocked",
    { position = body.position, scattered = embers.scatter(), shielded = shielded }
  )
end

local read_gathering = game.checker({
  required = { position = "vector" },
  options = { motion = "sway", count = 1 },
  ranges = { position = { -8192, 8192 }, count = { -math.huge, 100000 } },
}, "player.gather")

---Adds embers to the dragon's flock.
---@param position alula.Vector
---@param motion? string a defined motion; "sway" by default
---@param count? integer 1 by default
function player.gather(position, motion, count)
  local given = read_gathering { position = position, motion = motion or nil, count = count or nil }
  embers.gather(given.position, given.motion, given.count)
end

local read_steering = game.checker({
  required = { turn_rate = "number", dt = "number" },
  ranges = { turn_rate = { 1e-6, 1e6 }, dt = { 0, 1e3 } },
}, "player.steer")

---The keys, sticks and mouse as a flight input's axes, with the player's settings. Once a tick.
---@param turn_rate number of the mode, in radians a second
---@param dt number
---@return number yaw
---@return number pitch
function player.steer(turn_rate, dt)
  read_steering { turn_rate = turn_rate, dt = dt }
  return controls.steer(dragon, turn_rate, dt)
end

local READABLE = { body = true, rig = true, mode = true, target = true }

return setmetatable(player, {
  __index = function(_, key)
    if key == "embers" then return dragon.body and embers.state.flock end
    if READABLE[key] then return dragon[key] end
  end,
})
