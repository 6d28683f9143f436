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
    if is_outmatched(warden) then return trails.nearest(), "goal.embers" end
  end,
  advice = function(warden)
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
---@param phase "watch"|"warn"|"attack"|"reel"
local function begin(warden, phase)
  warden.state.phase, warden.state.time = phase, 0
  if phase == "watch" or phase == "reel" then warden.state.attack = nil end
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
    local wave = warden.options.great and state.attacks % 2 == 1
    if state.time < warden.options.rest or not wave and math.abs(bearing(warden)) > 1.2 then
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
    if state.time > REEL_SECONDS then begin(warden, "watch") end
  end,
}

---A flock smaller than it `needs` wounds it in proportion.
---@param warden alula.Object
local function take_embers(warden)
  local state, options = warden.state, warden.options
  if state.phase == "reel" or game.time - state.blocked_at < BLOCK_SECONDS then return end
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
  },
  optional = { hint = "string" },
  state = { phase = "watch", time = 0, wounds = 0, attacks = 0, blocked_at = -math.huge },
  build = solid.remember(function(options)
    assert(options.needs > 0 and options.strikes > 0, "a warden's needs and strikes must be over 0")
    local geometry, eye, heart = art(options)
    local parts = solid.of(geometry, { surface = "slick" })
    parts.eye, parts.heart, parts.goal = eye, heart, not options.bystander and GOAL or nil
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
    graphics.sprite { position = eye, size = radius, color = "#ff3868", glow = 3 }
    effects.ember(heart, game.time, radius / 2)
    if reeling then effects.burst(heart, state.time, nil, radius) end
    effects.burst(eye, math.min(game.time - state.blocked_at, 1), "#9fd8ff", radius / 2)
    local attack = attacks[state.attack]
    if state.phase == "warn" then attack.draw_warning(state.aim, state.time / warning.value) end
    if state.phase == "attack" then attack.draw(state.aim, state.time / attack.seconds) end
  end,
})
