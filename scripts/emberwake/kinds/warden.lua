-- A foe with a shield in front and a heart behind. It turns more slowly than the dragon can circle.
local art = require "art.warden"
local attacks = require "attacks"
local controls = require "controls"
local course = require "course"
local dragon = require "dragon"
local effects = require "art.effects"
local embers = require "embers"
local game = require "alula.game"
local graphics = require "alula.graphics"
local flight = require "kinds.warden_flight"
local quat = require "alula.quat"
local solid = require "kinds.solid"
local trails = require "kinds.embers"

local warning = game.tunable("warden_warning", 1.4, { min = 0.3, max = 5, unit = "s" })

-- After a wound it whirls to face the dragon, and cannot be hurt.
local REEL_SECONDS, REEL_RATE = 1.6, 3
local BLOCK_SECONDS, BEHIND = 0.7, 1.95

---@param warden alula.Object
---@return number radians from its face to the dragon
local function bearing(warden)
  return controls.turn_between(warden.state.yaw, (dragon.body.position - warden.position):angles())
end

---@param warden alula.Object
---@return boolean
local function is_outmatched(warden)
  return dragon.target ~= warden and embers.count() < warden.options.needs or embers.count() == 0
end

---@type kit.Goal
local GOAL = {
  label = "goal.warden",
  share = function(warden)
    return warden.state.wounds / warden.options.strikes
  end,
  detour = function(warden)
    if warden.state.phase == "flee" then return flight.lead(warden), "goal.chase" end
    if is_outmatched(warden) then return trails.nearest(), "goal.embers" end
  end,
  advice = function(warden)
    if warden.state.phase == "flee" then return "hint.chase" end
    if is_outmatched(warden) then
      return "hint.outmatched", { count = warden.options.needs - embers.count() }
    end
    if dragon.body.position:distance(warden.position) > 1.3 * warden.options.range then return end
    if dragon.target ~= warden then return "hint.lock" end
    if warden.state.attack == "wave" then return "hint.wave" end
    return math.abs(bearing(warden)) > BEHIND and "hint.send" or "hint.circle"
  end,
}

---@param warden alula.Object
---@param phase "watch"|"warn"|"attack"|"reel"|"flee"
local function begin(warden, phase)
  warden.state.phase, warden.state.time = phase, 0
  if phase == "watch" or phase == "reel" or phase == "flee" then warden.state.attack = nil end
end

---@param warden alula.Object
---@param event string
local function announce(warden, event)
  local data = { target = warden, position = warden.position, great = warden.options.great }
  data.seconds = event == "charging" and warning.value or nil
  game.emit(event, data)
end

---@param warden alula.Object
---@param rate number
local function turn(warden, rate)
  warden.state.yaw = warden.state.yaw + controls.clamp(bearing(warden), rate)
  warden:move { rotation = quat.angles(warden.state.yaw) }
end

---@type table<string, fun(warden: alula.Object, state: table, dt: number)>
local PHASES = {
  watch = function(warden, state, dt)
    turn(warden, warden.options.turn_rate * dt)
    local options = warden.options
    local mixes = options.attack == "both"
      or options.great and (state.has_fled or not options.flees)
    local wave = options.attack == "wave" or mixes and state.attacks % 2 == 1
    if
      state.time < options.rest * (state.has_fled and 0.5 or 1)
      or not wave and math.abs(bearing(warden)) > 1.2
    then
      return
    end
    begin(warden, "warn")
    state.attack, state.attacks = wave and "wave" or "beam", state.attacks + 1
    state.aim = attacks[state.attack].aim(warden, warning.value)
    announce(warden, "charging")
  end,
  warn = function(warden, state)
    if state.time < warning.value then return end
    begin(warden, "attack")
    announce(warden, "fired")
  end,
  attack = function(warden, state)
    local attack = attacks[state.attack]
    attack.strike(state.aim, state.time / attack.seconds)
    if state.time > attack.seconds then begin(warden, "watch") end
  end,
  reel = function(warden, state, dt)
    turn(warden, REEL_RATE * dt)
    if state.time <= REEL_SECONDS then return end
    local flees = warden.options.flees
      and not state.has_fled
      and state.wounds > warden.options.strikes / 3 - 0.1
    begin(warden, flees and "flee" or "watch")
    if flees then announce(warden, "fled") end
  end,
  flee = function(warden, state, dt)
    local is_caught, has_arrived = flight.advance(warden, dt)
    if is_caught then
      state.wounds = math.min(state.wounds + 1, warden.options.strikes - 1)
      announce(warden, "struck")
    end
    if not has_arrived then return end
    state.has_fled = true
    begin(warden, "watch")
    announce(warden, "cornered")
  end,
}

---A flock smaller than it `needs` wounds it in proportion.
---@param warden alula.Object
local function take_embers(warden)
  local state, options = warden.state, warden.options
  if
    state.phase == "reel"
    or state.phase == "flee"
    or game.time - state.blocked_at < BLOCK_SECONDS
  then
    return
  end
  if not embers.have_reached(warden.position, 1.3 * options.radius) then return end
  if math.abs(bearing(warden)) < BEHIND then
    state.blocked_at = game.time
    announce(warden, "blocked")
    return
  end
  state.wounds = state.wounds + math.min(1, embers.count() / options.needs)
  begin(warden, "reel")
  announce(warden, "struck")
  if state.wounds < options.strikes - 0.1 then return end
  course.reach(warden)
  announce(warden, "felled")
end

game.define("kind", "warden", {
  options = {
    radius = 5,
    strikes = 2,
    needs = 10,
    range = 90,
    turn_rate = 0.3,
    rest = 2,
    lead = 0,
    great = false,
    bystander = false,
    attack = "beam",
  },
  optional = { hint = "string", flees = "points", to = "vector", period = "positive" },
  choices = { attack = { "beam", "wave", "both" } },
  state = { phase = "watch", time = 0, wounds = 0, attacks = 0, blocked_at = -math.huge },
  build = solid.remember(function(options)
    assert(options.needs > 0 and options.strikes > 0, "a warden's needs and strikes must be over 0")
    local geometry, eye, heart = art(options)
    local parts = solid.of(geometry, { surface = "slick" })
    parts.eye, parts.heart, parts.goal = eye, heart, not options.bystander and GOAL or nil
    parts.path = options.flees and flight.path(options.flees)
    return parts
  end),
  start = function(warden)
    warden.state.yaw = warden.rotation:rotate({ 0, 0, -1 }):angles()
  end,
  tick = function(warden, dt)
    local state = warden.state
    if not dragon.body or course.since(warden.id) then return end
    local near = dragon.body.position:distance(warden.position) < 1.5 * warden.options.range
    if not near and state.phase == "watch" then return end
    state.time = state.time + dt
    if warden.options.to and state.phase == "watch" then
      state.paced = (state.paced or 0) + dt
      local share = 0.5 - 0.5 * math.cos(2 * math.pi * state.paced / (warden.options.period or 14))
      warden:move { position = warden.options.position:lerp(warden.options.to, share) }
    end
    PHASES[state.phase](warden, state, dt)
    if dragon.target == warden then take_embers(warden) end
  end,
  draw = function(warden, alpha)
    local state, radius, since = warden.state, warden.options.radius, course.since(warden.id)
    local at, rotation = warden:pose(alpha)
    local eye, heart =
      at + rotation:rotate(warden.parts.eye), at + rotation:rotate(warden.parts.heart)
    local reeling = not since and state.phase == "reel"
    solid.draw_glowing(warden, alpha, reeling and 2 * math.exp(-4 * state.time) or 0.12)
    if since then
      graphics.sprite { position = eye, size = radius, color = "#ffb450", glow = 3 }
      return effects.fountain(at, since, 30 * radius, radius / 3)
    end
    graphics.sprite { position = eye, size = 0.6 * radius, color = "#ff3868", glow = 1 }
    -- The heart is the brightest thing on it, and lights its back.
    effects.ember(heart, game.time, radius * 0.7)
    graphics.light { position = heart, radius = 4 * radius, color = "#ffb450", strength = 4 }
    if reeling then effects.burst(heart, state.time, nil, radius) end
    effects.burst(eye, math.min(game.time - state.blocked_at, 1), "#9fd8ff", radius / 2)
    local attack = attacks[state.attack]
    if state.phase == "warn" then attack.draw_warning(state.aim, state.time / warning.value) end
    if state.phase == "attack" then attack.draw(state.aim, state.time / attack.seconds) end
  end,
})
