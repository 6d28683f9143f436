-- The dragon's few wingbeats: what spends them, and what gives them back.
local course = require "course"
local dragon = require "dragon"
local embers = require "embers"
local game = require "alula.game"
local input = require "alula.input"
local level = require "alula.level"
local rules = require "skill.rules"
local wardrobe = require "wardrobe"

local wingbeats = {}

wingbeats.assist = game.setting("endless_wingbeats", false)

local count = game.tunable("wingbeats", 4, { min = 1, max = 12 })
local fuel = game.tunable(
  "wingbeat_embers",
  5,
  { min = 1, max = 100, about = "Embers burnt for one wingbeat" }
)
local dive_speed = game.tunable("wingbeat_dive_speed", 42, { min = 0, max = 300, unit = "m/s" })
local climb = game.tunable("wingbeat_climb", 16, {
  min = 1,
  max = 200,
  unit = "m",
  about = "Metres of climb that cost one wingbeat, when hovering, cruising or side-on",
})
wingbeats.sink = game.tunable("tired_sink", 4, { min = 0, max = 30, unit = "m/s" })

---@type table<string, alula.Tunable> beats for each ember or gate, and otherwise each second
local RATES = {}
for _, rate in ipairs {
  { "ember", 0.25 },
  { "gate", 1 },
  { "dive", 0.7 },
  { "skim", 0.8 },
  { "ride", 1 },
  { "updraft", 1.2 },
  { "ground", 6 },
  { "hover", -0.12 },
  { "cruise", -0.25 },
} do
  RATES[rate[1]] = game.tunable("wingbeats_from_" .. rate[1], rate[2], { min = -10, max = 10 })
end

local state =
  game.level_state("wingbeats", { left = 0, was_assisted = false, changed_at = -math.huge })
wingbeats.state = state

-- Each source is one of RATES, or "flap" or "climb". A cost is negative.
local gain = game.hook("wingbeat_gain", function(_, amount)
  return amount
end, rules.check_amount)

---Those bought with feathers do not count in a timed run, so that all times can be compared.
---@return integer
function wingbeats.most()
  return math.floor(count.value) + (course.is_timed() and 0 or wardrobe.bought "wingbeat")
end

---@return boolean whether the level has `rules`, and the assist is off
function wingbeats.are_limited()
  return rules.earned.value and not wingbeats.assist.value
end

---@return boolean
function wingbeats.is_tired()
  return wingbeats.are_limited() and state.left <= 0
end

---@return boolean
function wingbeats.can_flap()
  return not wingbeats.are_limited() or state.left >= 1
end

---@param source string
---@param amount number
local function add(source, amount)
  local before = state.left
  state.left = math.max(0, math.min(wingbeats.most(), before + gain(source, amount)))
  if math.floor(state.left) == math.floor(before) then return end
  state.changed_at = level.time
  if state.left > before then game.emit("recovered", { beats = math.floor(state.left) }) end
end

---@param source string
---@param times number
function wingbeats.earn(source, times)
  if wingbeats.are_limited() then add(source, RATES[source].value * times) end
end

local function refill()
  state.left = wingbeats.most()
end

game.on("level_start", refill)
game.on("placed", refill)

game.on("flapped", function()
  if wingbeats.are_limited() then add("flap", -1) end
end)

game.on("gathered", function()
  wingbeats.earn("ember", 1)
end)

game.on("passed", function()
  wingbeats.earn("gate", 1)
end)

local POWERED =
  { ["emberwake:hover"] = "hover", ["emberwake:cruise"] = "cruise", ["emberwake:side_on"] = "" }

---Holding still is free while the dragon is at work on a stone or a warden.
---@return boolean
local function is_at_work()
  local goal = course.next()
  local needs_hover = goal and (goal.kind == "emberwake:cradle" or goal.kind == "emberwake:warden")
  return dragon.stone ~= nil
    or goal and needs_hover and goal.position:distance(dragon.body.position) < 200
    or false
end

---@param body alula.Body
---@param dt number
local function earn_and_spend(body, dt)
  local powered, rise = POWERED[dragon.mode], body.velocity.y - dragon.wind.y
  if dragon.on_foot and body.grounded then
    wingbeats.earn("ground", dt)
  elseif body.riding then
    wingbeats.earn("ride", dt)
  elseif dragon.wind.y > 4 or dragon.in_jetstream then
    wingbeats.earn("updraft", dt)
  elseif dragon.mode == "emberwake:glide" then
    if body.speed > dive_speed.value and body.pitch < -0.25 then wingbeats.earn("dive", dt) end
  elseif powered then
    if rise > 0 then add("climb", -rise * dt / climb.value) end
    if powered ~= "" and not is_at_work() then wingbeats.earn(powered, dt) end
  end
end

game.on("tick", function(dt)
  if not (dragon.body and rules.earned.value) or course.state.outcome then return end
  state.was_assisted = state.was_assisted or wingbeats.assist.value
  if not wingbeats.are_limited() then return refill() end
  earn_and_spend(dragon.body, dt)
  if not input.pressed "flap" or state.left >= 1 or dragon.on_foot then return end
  -- Only a fresh press burns embers, so that holding the key cannot waste the flock.
  if embers.count() < fuel.value then return game.emit "exhausted" end
  embers.spend(math.floor(fuel.value))
  state.left = state.left + 1
  game.emit("burnt", { position = dragon.body.position })
end)

return wingbeats
