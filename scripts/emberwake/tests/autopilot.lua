-- Plays a level as a person would: it follows the marker, does what the prompts say, and makes up
-- its mind twenty times a second.
local choice = require "modes.choice"
local controls = require "controls"
local course = require "course"
local dragon = require "dragon"
local embers = require "embers"
local hovering = require "tests.hovering"
local guide = require "guide"
local level = require "alula.level"
local pilot = require "tests.pilot"
local rules = require "skill.rules"
local trails = require "kinds.embers"
local vec3 = require "alula.vec3"
local wingbeats = require "skill.wingbeats"

local GLIDE, CRUISE = "emberwake:glide", "emberwake:cruise"

---An ember that is hardly out of the way to a point, or else the point.
local function by_way_of_embers(point)
  local at, nearest, least =
    dragon.body.position, point, math.min(110, dragon.body.position:distance(point))
  for _, trail in ipairs(level.all "embers") do
    for i, ember in ipairs(trail.position:distance(at) < 250 and trail.parts.points or {}) do
      local distance = ember:distance(at)
      local ahead = distance < least and (ember - at):dot(dragon.body.forward) > 0.93 * distance
      if
        ahead
        and distance + ember:distance(point) < at:distance(point) + 6
        and trails.has(trail, i)
      then
        nearest, least = ember, distance
      end
    end
  end
  return nearest
end

---Rising air that the dragon needs, if the point is too high to glide to.
local function by_way_of_updrafts(point)
  local body = dragon.body
  local at = body.position
  local function shortfall(from)
    local across = vec3(point.x - from.x, 0, point.z - from.z):length()
    return point.y - from.y + across / 11 - (body.speed ^ 2 - 400) / 28 - 12 * wingbeats.state.left
  end
  if not rules.earned.value or dragon.side_on or shortfall(at) < 12 then return end
  local best, least = nil, 520
  for _, air in ipairs(level.all "wind") do
    local top = air.options.to
    local centre = vec3(top.x, at.y, top.z)
    local is_ahead = centre:distance(point) < at:distance(point) + 90
    local helps = air.parts.direction.y > 0.9
      and air.options.speed > 12
      and top.y - at.y > 22
      and is_ahead
    if helps and centre:distance(at) < least then
      best, least = centre, centre:distance(at)
    end
  end
  return best
end

local function fly_to(point, mode)
  local updraft = mode ~= CRUISE and by_way_of_updrafts(point)
  if updraft then
    local actions = pilot.change_to(GLIDE) or pilot.fly(updraft)
    actions.flap, actions.brake =
      dragon.body.speed < 17, dragon.wind.y > 4 and dragon.body.speed > 26
    return actions
  end
  return pilot.change_to(mode or GLIDE) or pilot.fly(pilot.round_thorns(point))
end

local function walk_to(point)
  local body = dragon.body
  if not dragon.side_on then
    local off = controls.turn_between(dragon.rig.yaw, (point - body.position):angles())
    return { pitch = -math.cos(off), turn = math.sin(off) }
  end
  local way = point.x > body.position.x and 1 or -1
  local ahead = body.position + { 1.5 * way, 0, 0 }
  local blocked = level.world:sweep(body.position, ahead, 0.3)
  local floor = level.world:sweep(ahead - { way, 0, 0 }, ahead - { way, 3, 0 })
  for _, hazard in ipairs(level.all "hazard") do
    local off, rising =
      hazard.position - body.position, level.time / hazard.options.period % 1 < 0.5
    local clear = off.y > 4
      and rising == (hazard.options.to and hazard.options.to.y > hazard.options.position.y)
    if off.x * way > 3.8 and off.x * way < 6 and math.abs(off.y) < 20 and not clear then
      return {}
    end
  end
  return { turn = -way, flap = body.grounded and (blocked ~= nil or not floor) }
end

local function light(beacon)
  if dragon.on_foot and dragon.body.position:distance(beacon.position) < 60 then
    return walk_to(beacon.position)
  end
  local off = beacon.position - dragon.body.position
  local across = vec3(off.x, 0, off.z):length()
  local actions = fly_to(beacon.position + { 0, 7, 0 })
  if across < 70 and dragon.body.speed > 28 then
    actions.brake, actions.flap = true, false
  end
  actions.land = actions.land or not dragon.on_foot and across < 20 and off.y > -28 and off.y < 0
  return actions
end

local function trace(stone)
  local riding = dragon.body.riding
  if riding and riding.collider == stone.collider then return {} end
  return fly_to(stone.position, CRUISE)
end

---Rides a wall at a height, but over or under its thorns.
local function ride_at(height)
  local body = dragon.body
  local wanted = pilot.round_thorns(body.position + body.forward * 60, height)
  local rise = wanted.y - body.position.y
  local pitch = math.abs(rise) > 2 and 4 * (controls.clamp(rise / 25, 0.4) - body.pitch) or 0
  return { pitch = pitch, flap = body.speed < 25 }
end

---Takes to each wall in turn, and leaves the last for the goal at its end.
local function shelter(goal)
  local at = dragon.body.position
  local to_go = at:distance(goal.position)
  if to_go < 70 then return end
  for _, wall in ipairs(level.all "rampart") do
    local through = wall.options.through
    local last = vec3(through[#through])
    if last:distance(at) < 420 and last:distance(goal.position) < to_go - 14 then
      if dragon.body.riding and level.owner(dragon.body.riding.collider) == wall then
        return ride_at(goal.position.y)
      end
      if dragon.body.riding then
        return { turn = dragon.body.riding.normal:dot(dragon.body.right) > 0 and -1 or 1 }
      end
      local along = math.max(0.15, 1 - (last:distance(at) - 45) / last:distance(wall.position))
      return fly_to(
        wall.position:lerp(#through == 1 and last or goal.position, math.min(along, 0.9)),
        CRUISE
      )
    end
  end
end

-- Ways through a gale, by its prompt.
local THROUGH = {
  ["hint.jetstream"] = function(guidance)
    return fly_to(guidance.point + { 0, dragon.in_jetstream and 12 or 0, 0 })
  end,
  ["hint.ride"] = function(guidance)
    if guidance.on_track then return ride_at(guidance.gale.position.y) end
    return pilot.leave_wall() or fly_to(guidance.gale.options.way_in, CRUISE)
  end,
  ["hint.walk"] = function(guidance)
    if dragon.on_foot and guidance.wish ~= "hint.take_off" then
      return walk_to(guidance.goal.position)
    end
    local way_in = guidance.gale.options.way_in
    local actions = fly_to(way_in)
    actions.land = actions.land or dragon.body.position:distance(way_in) < 12
    return actions
  end,
}

---On the road, a dragon that is short of embers walks to them.
local function forage(_, guidance)
  local near = dragon.side_on and dragon.body.position:distance(guidance.point) < 100
  if not near then return end
  return dragon.on_foot and walk_to(guidance.point) or choice.can_land() and { land = true } or nil
end

local BY_LABEL = {
  ["goal.embers"] = forage,
  ["goal.beacon"] = light,
  ["goal.runestone"] = trace,
  ["goal.warden"] = hovering.warden,
  ["goal.stone"] = hovering.stone,
  ["goal.cradle"] = function(cradle)
    return hovering.stone(cradle) or fly_to(level.find(cradle.options.stone).position)
  end,
}

-- Metres above the floor at which an expert skims it.
local SKIMMING = 4

---The fork's quick line, if the dragon is at one.
local function quick_point()
  local home, at = dragon.home, dragon.body.position
  local points = home and home.kind == "emberwake:mark" and home.options.quick
  for i = 2, points and #points or 0 do
    local way = vec3(points[i]) - points[i - 1]
    if (at - points[i]):dot(way:normalized()) < -22 then
      local ahead = (at - points[i - 1]):dot(way) / way:dot(way) + 70 / way:length()
      return points[i - 1] + way * math.max(0.3, math.min(1, ahead))
    end
  end
end

---Lowers a point to just over the ground on the way there, which gives speed.
local function low_toward(point)
  local body = dragon.body
  local way = point - body.position
  if
    way:length() < 75
    or way.y > 20
    or dragon.wind.y > 4
    or dragon.in_jetstream
    or dragon.side_on
  then
    return point
  end
  local ahead, highest = body.position + way:normalized() * 55, -math.huge
  for share = 0.4, 1.3, 0.3 do
    local above = body.position:lerp(ahead, share) + { 0, 12, 0 }
    local ground = level.world:sweep(above, above - { 0, 60, 0 }, 2)
    if not ground then return point end
    highest = math.max(highest, ground.point.y)
  end
  return vec3(ahead.x, highest + SKIMMING + 1, ahead.z)
end

local function is_short_of_embers()
  for _, goal in ipairs(course.state.goals) do
    local price = not course.since(goal.id) and (goal.options.cost or goal.options.needs)
    if price then return embers.count() + 30 < price end
  end
end

---@param is_expert? boolean it takes the quick lines, and flies low
---@return table actions
local function decide(is_expert)
  local guidance = guide.current()
  if not guidance then return {} end
  if guidance.gale and guidance.gale.options.hint then
    return THROUGH[guidance.gale.options.hint](guidance)
  end
  local shelters = guidance.wish == "hint.headwind" or guidance.wish == "hint.leap"
  local handle = shelters and shelter or BY_LABEL[guidance.label]
  local actions = handle and handle(guidance.goal, guidance)
  if actions then return actions end
  local quick = is_expert == true and quick_point()
  local is_low = is_expert == true and guidance.label == "goal.way" and not is_short_of_embers()
  actions =
    fly_to(quick or is_low and low_toward(guidance.point) or by_way_of_embers(guidance.point))
  actions.formation = guidance.advice ~= nil and guidance.advice:find "formation" ~= nil
  return actions
end

return { decide = decide, light = light }
