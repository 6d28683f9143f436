-- Embers to gather: one alone, a trail `to` another point, or a ring of some `radius`. One that is
-- `worth` more is a swarm. They grow back, so a level can never run out.
local course = require "course"
local dragon = require "dragon"
local effects = require "art.effects"
local embers = require "embers"
local game = require "alula.game"
local graphics = require "alula.graphics"
local level = require "alula.level"
local rules = require "skill.rules"
local vec3 = require "alula.vec3"

local trails = {}

local regrowth = game.tunable("ember_regrowth", 25, { min = 1, max = 600, unit = "s" })

local ring_reach = game.tunable("ring_reach", 11, { min = 0, max = 60, unit = "m" })

local bobbing = vec3() -- filled afresh for each ember that is drawn

local MOST, DRAWN_WITHIN, TURNING_ROOM = 2000, 420, 55

---@param options table
---@param i integer
---@return alula.Vec3 place in the object's own frame
local function place_of(options, i)
  if options.radius then return vec3.heading(2 * math.pi * i / options.count) * options.radius end
  if not options.to then return vec3() end
  local t = (i - 1) / math.max(1, options.count - 1)
  local along = (options.to - options.position) * t + options.bend * (4 * t * (1 - t))
  return options.rotation:inverse():rotate(along)
end

---Whether a trail's ember is there to be gathered.
---@param trail alula.Object
---@param i integer
---@return boolean
function trails.has(trail, i)
  local taken = trail.state.taken[i]
  return (not taken or game.time - taken > regrowth.value) and course.allows(trail.options)
end

---@param point alula.Vec3
---@return boolean
local function is_behind_a_gale(point)
  for _, gale in ipairs(level.all "gale") do
    local radius = course.allows(gale.options) and gale.options.radius or 0
    local inside = dragon.body.position:distance(gale.position) < radius
    if inside ~= (point:distance(gale.position) < radius) then return true end
  end
  return false
end

---The handiest ember that the dragon can fly to.
---@return alula.Vec3?
function trails.nearest()
  local from, nearest, least = dragon.body.position, nil, math.huge
  local heading, is_winged = dragon.body.forward, dragon.mode == "emberwake:glide"
  for _, trail in ipairs(level.all "embers") do
    for i, point in ipairs(trail.parts.points) do
      local distance = from:distance(point)
      -- One that is close but off to the side could only be circled.
      local is_awkward = distance < TURNING_ROOM and (point - from):dot(heading) < 0.85 * distance
      distance = (distance + (is_awkward and is_winged and 2 * TURNING_ROOM or 0))
        / trail.options.worth ^ 0.25
      if distance < least and trails.has(trail, i) and not is_behind_a_gale(point) then
        nearest, least = point, distance
      end
    end
  end
  return nearest
end

---@param trail alula.Object
---@param trigger alula.Collider
local function take(trail, trigger)
  for i, collider in ipairs(trail.colliders) do
    if collider == trigger and trails.has(trail, i) then
      trail.state.taken[i] = game.time
      embers.gather(trigger.position, trail.options.motion, trail.options.worth)
    end
  end
end

-- A flock in a ring sweeps up what the dragon alone would miss.
game.on("tick", function()
  if not (dragon.body and rules.earned.value and embers.state.flown == "emberwake:ring") then
    return
  end
  if embers.count() == 0 then return end
  for _, collider in ipairs(level.world:overlap(dragon.body.position, ring_reach.value)) do
    local owner = level.owner(collider)
    if owner and owner.kind == "emberwake:embers" then take(owner, collider) end
  end
end)

game.define("kind", "embers", {
  options = { count = 1, worth = 1, motion = "sway", bend = vec3() },
  optional = { to = "vector", radius = "number", reach = "number", after = "id" },
  ranges = { worth = { 0, MOST }, count = { -math.huge, MOST } },
  state = { taken = {} },
  build = function(options)
    assert(
      options.count * options.worth <= MOST,
      "one placing can have " .. MOST .. " embers at most: its count times its worth"
    )
    game.lookup("motion", options.motion)
    local parts = { colliders = {}, points = {}, extent = 0 }
    local reach = options.reach or (4 + 0.8 * math.sqrt(options.worth))
    for i = 1, options.count do
      local place = place_of(options, i)
      parts.colliders[i] = { shape = "sphere", radius = reach, trigger = true, position = place }
      parts.points[i] = options.position + options.rotation:rotate(place)
      parts.extent = math.max(parts.extent, place:length())
    end
    return parts
  end,
  enter = function(trail, body, trigger)
    if body == dragon.body then take(trail, trigger) end
  end,
  draw = function(trail)
    local _, _, middle = graphics.project(trail.position)
    if middle < -trail.parts.extent - 10 or middle > DRAWN_WITHIN + trail.parts.extent then
      return
    end
    local worth, time = trail.options.worth, game.time
    for i, point in ipairs(trail.parts.points) do
      local _, _, ahead = graphics.project(point)
      if ahead > -10 and ahead < DRAWN_WITHIN and trails.has(trail, i) then
        -- Far ones are drawn larger, so that a trail reads from a distance.
        bobbing.x, bobbing.y, bobbing.z = point.x, point.y + 0.3 * math.sin(2 * time + i), point.z
        effects.ember(bobbing, time + i, 1.2 + ahead / 160)
        if worth > 1 then effects.swarm(point, worth) end
      end
    end
  end,
})

return trails
