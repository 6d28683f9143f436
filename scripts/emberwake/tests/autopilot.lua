-- Plays a level as a person would: it follows the marker, does what the prompts say, and makes up
-- its mind twenty times a second.
local choice = require "modes.choice"
local controls = require "controls"
local dragon = require "dragon"
local hovering = require "tests.hovering"
local guide = require "guide"
local level = require "alula.level"
local pilot = require "tests.pilot"
local trails = require "kinds.embers"
local vec3 = require "alula.vec3"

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

local function fly_to(point, mode)
  return pilot.change_to(mode or GLIDE) or pilot.fly(pilot.round_thorns(point))
end

local function walk_to(point)
  local body = dragon.body
  if not dragon.course then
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

---Takes to the first wall, and leaves it for the gate at its end.
local function shelter(gate)
  if dragon.body.position:distance(gate.position) < 70 then return end
  if dragon.body.riding then return ride_at(gate.position.y) end
  return fly_to(level.all("rampart")[1].position:lerp(gate.position, 0.15), CRUISE)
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
    if dragon.on_foot and guidance.advice ~= "hint.take_off" then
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
  local near = dragon.course and dragon.body.position:distance(guidance.point) < 100
  if not near then return end
  return dragon.on_foot and walk_to(guidance.point) or choice.can_land() and { land = true } or nil
end

local BY_LABEL = {
  ["goal.embers"] = forage,
  ["goal.beacon"] = light,
  ["goal.runestone"] = trace,
  ["goal.warden"] = hovering.warden,
  ["goal.stone"] = hovering.stone,
  ["goal.cradle"] = hovering.stone,
}

---@return table actions
local function decide()
  local guidance = guide.current()
  if not guidance then return {} end
  if guidance.gale then return THROUGH[guidance.gale.options.hint](guidance) end
  local handle = guidance.advice == "hint.headwind" and shelter or BY_LABEL[guidance.label]
  local actions = handle and handle(guidance.goal, guidance)
  return actions or fly_to(by_way_of_embers(guidance.point))
end

return { decide = decide, light = light }
