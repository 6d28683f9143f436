-- Lays a way through a level, and shapes the land round it: `require "emberwake:trail"`.
local place = require("alula.level").place
local vec3 = require "alula.vec3"

---A point may also have a `hint`, `gate = true` for a hoop, `optional = true` if a timed run need not
---pass it, and `quick`, the points of a fork's quick line that starts there.
---@class emberwake.Way
---@field [integer] table points
---@field width? number of the floor, to each side of the line; the trail's
---@field open? boolean there is no land along it
---@field embers? integer before each point; 4
---@field worth? integer of each of those; 1

---@class emberwake.Ground
---@field wall number height of the land above the way
---@field reach number from the way to where the land falls away
---@field fall number the width of that slope
---@field width number of the floor, to each side
---@field slope number the width of the canyon's sides
---@field floor number below the way
---@field relief alula.TerrainStep[] applied before the ways are cut
---@field lanterns? string the colour of those along each quick line; none
---@field finish? alula.TerrainStep[] applied after

---@class emberwake.Trail
---@field private last alula.Vec3
---@field private ground emberwake.Ground
---@field private ridges alula.TerrainStep[]
---@field private hollows alula.TerrainStep[]
---@field private cuts alula.TerrainStep[]
---@field private mesas alula.TerrainStep[]
local Trail = {}
Trail.__index = Trail

local SLOT_WIDTH, SLOT_SLOPE, SLOT_FLOOR, BOTTOM = 10, 17, 7, -300

---@param point table
---@return alula.Vec3
local function vector(point)
  return vec3(point[1], point[2], point[3])
end

---@param points alula.Vec3[]
---@param floor number
---@param width number
---@param slope number
---@private
function Trail:cut(points, floor, width, slope)
  local ground = self.ground
  local ridge =
    { flatten = ground.wall, along = points, radius = ground.reach, falloff = ground.fall }
  ridge.roughness = ground.reach / 3
  table.insert(self.ridges, ridge)
  table.insert(
    self.cuts,
    { flatten = -floor, along = points, radius = width, falloff = slope, roughness = width / 3 }
  )
end

---@param points table[]
---@param worth integer of each swarm in it
---@private
function Trail:slot(points, worth)
  local line = {}
  for i, point in ipairs(points) do
    line[i] = vector(point)
    if i > 1 and i < #points then
      place.embers { position = line[i], worth = worth, motion = "buzz", reach = 8 }
    end
  end
  if self.ground.lanterns then
    place.lanterns { position = line[1], through = { unpack(line, 2) }, color = self.ground.lanterns }
  end
  self:cut(line, SLOT_FLOOR, SLOT_WIDTH, SLOT_SLOPE)
  -- A slot is cut before the ways, so that it does not dent their floors.
  table.insert(self.cuts, 1, table.remove(self.cuts))
end

---Goes on from the last point through these, with embers on the line and a goal at each.
---@param way emberwake.Way
function Trail:way(way)
  local line = { self.last }
  for _, point in ipairs(way) do
    local from, to = self.last, vector(point)
    if point.gate then
      place.gate { id = point.id, position = to, radius = 12, hint = point.hint }
    else
      local mark = { id = point.id, position = to, hint = point.hint, quick = point.quick }
      mark.optional, mark.radius, mark.checkpoint = point.optional, point.radius, point.checkpoint
      place.mark(mark)
    end
    if point.quick then self:slot(point.quick, 5 * (way.worth or 1)) end
    if (way.embers or 4) > 0 and to.y - from.y < 25 then
      place.embers {
        position = from:lerp(to, 0.35),
        to = from:lerp(to, 0.7),
        count = way.embers or 4,
        worth = way.worth,
        reach = 6,
      }
    end
    table.insert(line, to)
    self.last = to
  end
  if not way.open then
    self:cut(line, self.ground.floor, way.width or self.ground.width, self.ground.slope)
    return
  end
  table.insert(
    self.hollows,
    { carve = BOTTOM, along = line, radius = way.width or 110, falloff = 70, roughness = 25 }
  )
end

---Cuts a valley with no goals in it.
---@param points table[]
---@param width number
function Trail:valley(points, width)
  local line = {}
  for i, point in ipairs(points) do
    line[i] = vector(point)
  end
  self:cut(line, self.ground.floor + 8, width, self.ground.slope)
  self.last = line[#line]
end

---Takes the land away round a point.
---@param at alula.Vector
---@param radius number
function Trail:hollow(at, radius)
  table.insert(
    self.hollows,
    { carve = BOTTOM, at = at, radius = radius, falloff = 70, roughness = 20 }
  )
end

---Level ground with a beacon on it. The way goes on from above it.
---@param options table the beacon's, and `refuel`: the worth of each ember in a ring round it
function Trail:beacon(options)
  local at, refuel = vec3(options.position), options.refuel
  options.refuel = nil
  table.insert(self.cuts, { carve = 0, at = at, radius = 95, falloff = 70 })
  table.insert(self.mesas, { flatten = 0, at = at, radius = 52, falloff = 26 })
  table.insert(self.mesas, { paint = "green", at = at, radius = 105, falloff = 20 })
  table.insert(self.mesas, { paint = "red", at = at, radius = 42, falloff = 20 })
  place.beacon(options)
  if refuel then
    place.embers { position = at + { 0, 9, 0 }, radius = 38, count = 10, worth = refuel, reach = 7 }
  end
  self.last = at + { 0, 8, 0 }
end

---Goes on from somewhere else.
---@param at alula.Vector
function Trail:jump(at)
  self.last = vec3(at)
end

---@return alula.TerrainStep[] steps for `place.land`. The floors are painted green, and beacons' ground red
function Trail:steps()
  local steps, paths = {}, {}
  for _, cut in ipairs(self.cuts) do
    paths[#paths + 1] = cut.along
      and { paint = "green", along = cut.along, radius = cut.radius * 0.8, falloff = 10 }
  end
  for _, list in ipairs {
    self.ridges,
    self.ground.relief,
    self.hollows,
    self.cuts,
    self.ground.finish or {},
    self.mesas,
    paths,
  } do
    for _, step in ipairs(list) do
      table.insert(steps, step)
    end
  end
  return steps
end

---@param from alula.Vector where the dragon starts
---@param ground emberwake.Ground
---@return emberwake.Trail
return function(from, ground)
  return setmetatable(
    { last = vec3(from), ground = ground, ridges = {}, hollows = {}, cuts = {}, mesas = {} },
    Trail
  )
end
