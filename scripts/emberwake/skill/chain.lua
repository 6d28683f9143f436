-- Flying close to anything solid gives speed, and builds a chain. Other feats keep it alive.
local course = require "course"
local dragon = require "dragon"
local game = require "alula.game"
local level = require "alula.level"
local player = require "player"
local rules = require "skill.rules"
local wingbeats = require "skill.wingbeats"

local chain = {}

local reach = game.tunable("skim_reach", 8, { min = 1, max = 30, unit = "m" })
local least_speed = game.tunable("skim_least_speed", 15, { min = 0, max = 100, unit = "m/s" })
local thrust = game.tunable("skim_thrust", 7, { min = 0, max = 60, unit = "m/s²" })
local top_speed = game.tunable("skim_top_speed", 8, { min = 0, max = 60, unit = "m/s" })
local link_length = game.tunable("chain_link", 22, { min = 1, max = 200, unit = "m" })
chain.grace = game.tunable("chain_grace", 2.2, { min = 0.1, max = 10, unit = "s" })

local TICKS_BETWEEN_LOOKS = 3

---@class emberwake.Chain
---@field links integer
---@field best integer
---@field score number each link adds the length of the chain so far
---@field closeness number from 0, at the edge of skimming, to 1
---@field point? alula.Vec3 on what is being skimmed
---@field is_water? boolean
---@field kept_at number when it was last kept alive
---@field linked_at number
local state = game.level_state("chain", {
  links = 0,
  best = 0,
  score = 0,
  closeness = 0,
  metres = 0,
  ticks = 0,
  kept_at = 0,
  linked_at = -math.huge,
})
chain.state = state

-- The source is "skim", "ride", or one of SUSTAINING_EVENTS. A wrap can make any of them add links.
local links_from = game.hook("chain_gain", function(source)
  return (source == "skim" or source == "ride") and 1 or 0
end, rules.check_amount)

---@param source string
local function keep_alive(source)
  state.kept_at = level.time
  local links = math.floor(links_from(source))
  if links <= 0 then return end
  state.links, state.linked_at = state.links + links, level.time
  state.best, state.score = math.max(state.best, state.links), state.score + links * state.links
  game.emit("chained", { links = state.links, position = state.point or dragon.body.position })
end

---@param is_broken boolean
local function finish(is_broken)
  if state.links > 0 then game.emit("chain_ended", { links = state.links, broken = is_broken }) end
  state.links, state.metres = 0, 0
end

local SUSTAINING_EVENTS =
  { "gathered", "passed", "rolled", "landed", "traced", "struck", "grabbed", "mode_changed" }

for _, event in ipairs(SUSTAINING_EVENTS) do
  game.on(event, function()
    if rules.earned.value and dragon.body then keep_alive(event) end
  end)
end

for _, event in ipairs { "tumbled", "knocked", "returned" } do
  game.on(event, function()
    finish(true)
  end)
end

---@param body alula.Body
local function look_round(body)
  local is_flying = not dragon.on_foot
    and body.speed >= least_speed.value
    and not dragon.tumbles_until
  local near = is_flying and level.world:nearest(body.position, reach.value)
  local owner = near and level.owner(near.collider)
  state.closeness = near and math.min(1, 1.6 * (1 - near.distance / reach.value)) or 0
  state.point, state.is_water =
    near and near.point or nil, owner and owner.kind == "emberwake:sea" or nil
end

game.on("tick", function(dt)
  local body = dragon.body
  if not (body and rules.earned.value) or course.state.outcome then
    state.point = nil
    return
  end
  state.ticks = state.ticks + 1
  if state.ticks % TICKS_BETWEEN_LOOKS == 0 then look_round(body) end
  if not state.point then
    if level.time - state.kept_at > chain.grace.value then finish(false) end
    return
  end
  if not body.riding then
    player.blow { thrust = thrust.value * state.closeness }
    dragon.air.slipstream = top_speed.value * state.closeness
    wingbeats.earn("skim", dt * state.closeness)
  end
  state.kept_at, state.metres =
    level.time, state.metres + body.speed * dt * (0.4 + 0.6 * state.closeness)
  if state.metres < link_length.value then return end
  state.metres = 0
  keep_alive(body.riding and "ride" or "skim")
end)

return chain
