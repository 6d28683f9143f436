-- The flock that follows the dragon.
local dragon = require "dragon"
local flock = require "alula.flock"
local game = require "alula.game"
local input = require "alula.input"
local vec3 = require "alula.vec3"

local embers = {}

local catch_reach = game.tunable("catch_reach", 7, { min = 1, max = 20, unit = "m" })
local scatter_share = game.tunable("scatter_share", 0.35, { min = 0, max = 1 })
local scatter_most = game.tunable("scatter_most", 12, { min = 0, max = 1000 })
local scatter_speed = game.tunable("scatter_speed", 14, { min = 0, max = 60, unit = "m/s" })
local scatter_rest = game.tunable("scatter_rest", 1.5, { min = 0, max = 10, unit = "s" })
local walking_lift = game.tunable("ember_walking_lift", 2, { min = 0, max = 8, unit = "m" })
local streak_gap = game.tunable("streak_gap", 1.5, { min = 0.1, max = 10, unit = "s" })

local options = game.tuned(function(values)
  return values
end, {
  follow = game.tunable("ember_follow", "lerp", { choices = { "lerp", "snap", "seek" } }),
  rate = game.tunable("ember_rate", 5, { min = 0.5, max = 30, unit = "/s" }),
  carry = game.tunable("ember_carry", 0.8, { min = 0, max = 1 }),
  fade_in = game.tunable("ember_fade_in", 0.25, { min = 0, max = 3, unit = "s" }),
  noise_growth = game.tunable("ember_noise_growth", 0.008, { min = 0, max = 0.1, unit = "s/m" }),
  send_speed = game.tunable("ember_send_speed", 60, { min = 5, max = 200, unit = "m/s" }),
})

local FIRST_FORMATION, SIDE_ON_FORMATION = "emberwake:v", "emberwake:comet"

---@class emberwake.Embers
---@field flock alula.Flock
---@field formation string that the player chose
---@field flown? string the formation in use
---@field streak integer how many were gathered in a row
---@field last_gathered number
---@field safe_until number one blunder into a hazard costs embers only once
---@field lift number keeps the formation out of the ground
---@field teleported boolean
local state = game.level_state("embers", {
  formation = FIRST_FORMATION,
  streak = 0,
  last_gathered = -math.huge,
  safe_until = 0,
  lift = 0,
  teleported = false,
})
embers.state = state

---@param position alula.Vec3
local function announce(position)
  state.streak = game.time - state.last_gathered <= streak_gap.value and state.streak + 1 or 1
  state.last_gathered = game.time
  game.emit("gathered", { position = position, streak = state.streak, count = state.flock:count() })
end

---@param position alula.Vector
---@param motion string
---@param count integer
function embers.add(position, motion, count)
  for _ = 1, count do
    state.flock:add { position = position, motion = motion }
  end
end

---Adds embers as `add` does, and announces them.
---@param position alula.Vector
---@param motion string
---@param count integer
function embers.gather(position, motion, count)
  embers.add(position, motion, count)
  announce(vec3(position))
end

---@return integer count of those that are with the dragon
function embers.count()
  return state.flock:count() - state.flock:count "loose"
end

---@param count integer
function embers.spend(count)
  state.flock:recall()
  local ids = state.flock:ids "following"
  for i = #ids, #ids - count + 1, -1 do
    state.flock:remove(ids[i])
  end
end

---Whether any that were sent have arrived.
---@param point alula.Vec3
---@param radius number
---@return boolean
function embers.have_reached(point, radius)
  return state.flock:count "sent" > 0 and state.flock:near(point, radius) > 0
end

---@return integer scattered
function embers.scatter()
  if game.time < state.safe_until then return 0 end
  state.safe_until = game.time + scatter_rest.value
  local count = math.ceil(state.flock:count "following" * scatter_share.value)
  count = math.min(count, scatter_most.value)
  return state.flock:scatter { count = count, speed = scatter_speed.value }
end

local function take_next_formation()
  local names, following = game.names "formation", 1
  for i, name in ipairs(names) do
    if name == state.formation then following = i % #names + 1 end
  end
  state.formation = names[following]
end

---@return string
local function formation_now()
  return dragon.side_on and SIDE_ON_FORMATION or state.formation
end

game.on("level_start", function()
  state.flown = FIRST_FORMATION
  state.flock = flock.new { formation = state.formation, seed = math.random(1e6) }
end)

game.on("returned", function()
  state.teleported = true
end)

game.on("tick", function(dt)
  local body = dragon.body
  if not body then return end
  if input.pressed "formation" then take_next_formation() end
  if state.flown ~= formation_now() then
    state.flown = formation_now()
    state.flock:set { formation = state.flown }
  end
  if dragon.target and input.down "use" then
    state.flock:send { to = dragon.target.position }
  else
    state.flock:recall()
  end
  if state.flock:collect(body.position, catch_reach.value) > 0 then announce(body.position) end
  state.flock:set(options.value)
  local lift = dragon.on_foot and walking_lift.value or 0
  state.lift = state.lift + (lift - state.lift) * (1 - math.exp(-options.value.rate * dt))
  state.flock:step({
    position = body.position + { 0, state.lift, 0 },
    rotation = body.rotation,
    teleport = state.teleported,
  }, dt)
  state.teleported = false
end)

return embers
