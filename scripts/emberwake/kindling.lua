-- What a beacon does to the country round it: gloom until it is lit, and then colour and birds that
-- spread outward. All of it is drawn from the time since the lighting, so it follows a rewind.
local course = require "course"
local effects = require "art.effects"
local game = require "alula.game"
local graphics = require "alula.graphics"
local level = require "alula.level"
local materials = require "art.materials"
local nature = require "kit_scenery:nature"
local quat = require "alula.quat"

local kindling = { BREATH_SECONDS = 0.9 }

local REACH, SPREAD_BEGINS, SPREAD_SECONDS, FIRE_SECONDS = 380, 0.7, 6, 1.2
local FLAT = quat.angles(0, math.pi / 2)

---@param beacon alula.Object
---@return number? seconds for which it has burned; infinite if it always has
function kindling.since(beacon)
  local options = beacon.options
  if options.dark then return nil end
  if options.lit and not options.after then return math.huge end
  local since = course.since(options.lit and options.after or beacon.id)
  return since and since >= options.delay and since - options.delay or nil
end

---@param beacon alula.Object
---@return alula.Vec3
function kindling.hearth(beacon)
  return beacon.position + beacon.rotation:rotate(beacon.parts.hearth)
end

---The beacon that the dragon lit last, if that was in this run.
---@return alula.Object? beacon
---@return number since seconds
function kindling.latest()
  local latest, least = nil, math.huge
  for _, beacon in ipairs(level.all "beacon") do
    local since = not beacon.options.lit and course.since(beacon.id)
    if since and since < least then
      latest, least = beacon, since
    end
  end
  return latest, least
end

---Its gloom stops short of the next beacon, which may be lit before it.
---@param beacon alula.Object
---@return number
local function reach_of(beacon)
  if beacon.options.gloom then return beacon.options.gloom end
  local reach = REACH
  for _, other in ipairs(level.all "beacon") do
    if other ~= beacon and other.options.after == beacon.options.after then
      reach = math.min(reach, 0.8 * other.position:distance(beacon.position))
    end
  end
  return reach
end

---@param beacon alula.Object
---@param share number of the spreading, from 0 to 1
---@param reach number
local function draw_spreading(beacon, share, reach)
  local cleared = reach * share * (0.25 + 0.75 * share)
  graphics.gloom { position = beacon.position, radius = reach, cleared = cleared }
  if share == 0 then return end
  local look = { width = 0.5 + cleared / 40, glow = 2, blend = "add" }
  look.color = { 1, 0.65, 0.25, 0.8 * (1 - share) ^ 3 }
  effects.halo(beacon.position + { 0, 3, 0 }, FLAT, cleared, look)
  graphics.particles {
    position = beacon.position + { 0, 4, 0 },
    age = share,
    count = 260,
    spread = { cleared * 0.8, 3, cleared * 0.8 },
    velocity = { 0, 40, 0 },
    scatter = 14,
    size = 0.4 + cleared / 130,
    color = "#ffc060",
    glow = 4,
    material = materials.spark,
  }
end

---@param beacon alula.Object
---@param alpha number
function kindling.draw(beacon, alpha)
  local options, hearth, since = beacon.options, kindling.hearth(beacon), kindling.since(beacon)
  since = since and since + alpha / 120
  local share = math.max(0, ((since or 0) - SPREAD_BEGINS) / SPREAD_SECONDS)
  local reach, ahead = share < 1 and reach_of(beacon) or 0, select(3, graphics.project(hearth))
  if reach >= 1 and ahead > -2 * reach then draw_spreading(beacon, share, reach) end
  if not since then return end
  effects.beacon(hearth, game.time, options.size * math.min(1, since / FIRE_SECONDS))
  if share == 0 then return end
  effects.fountain(hearth, since - SPREAD_BEGINS, 60 + options.cost, options.size)
  local risen = 1 - (1 - math.min(1, share)) ^ 2
  local birds = { count = 18, radius = 62, spread = risen, size = 1.5, color = "#fff4e4" }
  nature.birds(hearth + { 0, 36 * risen, 0 }, birds, game.time + alpha / 120)
end

return kindling
