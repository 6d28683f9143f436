-- Where the player should go next, and what to tell them. It only reads the game.
local course = require "course"
local dragon = require "dragon"
local embers = require "embers"
local level = require "alula.level"
local players = require "players"
local wingbeats = require "skill.wingbeats"
local wings = require "modes.wings"

local guide = {}

local AT_THE_WAY_IN, AT_THE_BEACON, TOO_FAR_TO_HOVER = 15, 30, 140
local GONE_PAST, IN_THE_SLOT, NEAR_THE_EDGE = 12, 10, 350

---@class emberwake.Guidance
---@field goal alula.Object
---@field point alula.Vec3
---@field label string
---@field share? number of the goal that is done
---@field on_track? boolean the dragon is where it should be, so a marker could only lead it astray
---@field gale? alula.Object that lies between the dragon and the goal
---@field wish? string what the goal asks for, whatever the dragon is doing
---@field advice? string
---@field values? table that the advice names

---@param point alula.Vec3
---@return alula.Object?
local function gale_round(point)
  for _, gale in ipairs(level.all "gale") do
    local eye = gale.options.eye + 10
    local shut_out = dragon.body.position:distance(gale.position) > eye
    if shut_out and point:distance(gale.position) < eye and course.allows(gale.options) then
      return gale
    end
  end
end

---@param guidance emberwake.Guidance
---@param gale alula.Object
local function lead_through(guidance, gale)
  local at, way_in = dragon.body.position, gale.options.way_in
  guidance.gale, guidance.advice, guidance.share = gale, gale.options.hint, nil
  if not way_in then return end
  local inward = gale.position - at
  local near = inward:length() < gale.position:distance(way_in) + 4 * AT_THE_WAY_IN
  if near and dragon.body.riding and inward:dot(dragon.body.forward) > 0 then
    guidance.on_track, guidance.advice = true, "hint.stay_on"
  elseif near and dragon.on_foot then
    guidance.advice = "hint.jump"
  elseif not (near and dragon.in_jetstream) and at:distance(way_in) > AT_THE_WAY_IN then
    guidance.point, guidance.label = way_in, "goal.way_in"
  end
end

---What the dragon must stop doing before it can go on.
---@param guidance emberwake.Guidance
---@return string? advice
local function way_out(guidance)
  local body, home = assert(dragon.body), dragon.home
  local ridden = body.riding and level.owner(body.riding.collider)
  if ridden and course.since(ridden.id) and not guidance.on_track then return "hint.leave" end
  local at_home = home
    and not home.removed
    and home.kind == "emberwake:beacon"
    and body.position:distance(home.position) < AT_THE_BEACON
  if dragon.on_foot and (at_home or not guidance.advice) then return "hint.take_off" end
  local far = body.position:distance(guidance.point) > TOO_FAR_TO_HOVER
  if far and dragon.mode == "emberwake:hover" and not dragon.stone then return "hint.glide" end
end

local ask = course.ask

---The next goal or, if that may be skipped and the dragon has gone past it, a later one.
---@return alula.Object?
local function goal_ahead()
  local goal, number = course.next()
  local at, goals = dragon.body.position, course.state.goals
  for later = (number or #goals) + 1, #goals do
    local following = goals[later]
    local can_pass = goal
      and course.may_skip(goal)
      and goal.kind ~= "emberwake:cradle"
      and not following.removed
    if not (goal and can_pass) then break end
    local to_go, leg = at:distance(following.position), goal.position:distance(following.position)
    if to_go > leg - GONE_PAST or gale_round(following.position) then break end
    goal = following
  end
  return goal
end

---While the dragon is in a fork's quick line, the marker leads along that.
---@param guidance emberwake.Guidance
local function follow_quick_line(guidance)
  local home, at = dragon.home, dragon.body.position
  local points = home and not home.removed and home.kind == "emberwake:mark" and home.options.quick
    or {}
  for i = 2, #points - 1 do
    local to_go = at:distance(points[i + 1])
    if at:distance(points[i]) + to_go < points[i]:distance(points[i + 1]) + IN_THE_SLOT then
      guidance.point, guidance.advice = points[i + 1], nil
    end
  end
end

---What is wrong with the flight itself, which matters more than the goal.
---@param goal? alula.Object
---@return string? advice
local function warning(goal)
  local body = dragon.body
  if dragon.is_stalling then return "hint.stall" end
  if select(2, players.room(dragon)) < NEAR_THE_EDGE then return "hud.edge" end
  if body.position.y > wings.ceiling.value - 15 and not dragon.side_on then
    return "hint.ceiling"
  end
  if
    wingbeats.is_tired()
    and dragon.mode ~= "emberwake:glide"
    and not (dragon.on_foot or dragon.target)
  then
    return dragon.side_on and "hint.tired_side" or "hint.tired"
  end
  for _, beacon in ipairs(dragon.on_foot and level.all "beacon" or {}) do
    local is_shut = beacon.parts.goal and not course.since(beacon.id) and not course.is_open(beacon)
    if goal and is_shut and beacon.position:distance(body.position) < AT_THE_BEACON then
      return "hint.too_soon"
    end
  end
end

---Replaces or drops a goal's hint if the player has already done what it asks, or cannot.
---@param advice? string
---@return string?
local function update_hint(advice)
  if (advice == "hint.cruise" or advice == "hint.ride") and dragon.mode == "emberwake:cruise" then
    return dragon.body.riding and "hint.stay_on" or "hint.take_wall"
  end
  if advice == "hint.headwind" and dragon.mode ~= "emberwake:cruise" then return "hint.cruise" end
  if advice == "hint.flap" and not wingbeats.can_flap() then return "hint.no_beats" end
  local formation = advice and advice:match "^hint%.formation_(.*)$"
  if formation and embers.state.flown == "emberwake:" .. formation then return nil end
  return advice
end

---@return string? advice for a level with nothing left to do
function guide.warning()
  return warning(nil)
end

---@return emberwake.Guidance? guidance nil in a level with nothing left to do
function guide.current()
  local goal = not course.state.outcome and goal_ahead()
  if not goal then return end
  local kind = course.traits(goal)
  local guidance = { goal = goal, point = goal.position, label = kind.label }
  guidance.share = ask(goal, "share")
  guidance.advice, guidance.values = ask(goal, "advice")
  guidance.advice = guidance.advice
    or type(goal.options.hint) == "string" and goal.options.hint
    or nil

  local detour, label = ask(goal, "detour")
  local gale = gale_round(goal.position)
  -- A beacon in a gale has embers beside it, so there is no need to go back for any.
  if gale and goal.kind == "emberwake:beacon" then detour = nil end
  if detour then
    guidance.point, guidance.label, guidance.share = detour, label or kind.label, nil
  elseif gale then
    lead_through(guidance, gale)
  end

  local riding = dragon.body.riding
  if not detour and (dragon.target == goal or riding and riding.collider == goal.collider) then
    guidance.on_track = true
  end
  follow_quick_line(guidance)
  guidance.wish = way_out(guidance) or guidance.advice
  guidance.advice = warning(goal) or update_hint(guidance.wish)
  return guidance
end

return guide
