-- A land's creatures and garlands. They gather round the level's marks, and are only drawn.
local game = require "alula.game"
local garland = require "art.garland"
local graphics = require "alula.graphics"
local herd = require "kinds.herd"
local level = require "alula.level"
local quat = require "alula.quat"
local styles = require "art.styles"
local vec3 = require "alula.vec3"

-- They take turns along the way.
local SPECIES = {
  mesas = { "gazelle" },
  orchard = { "butterfly" },
  snows = { "yak", "crane" },
  ash = { "pilgrim", "bat" },
  lagoon = { "manta", "fish" },
  basalt = { "jelly" },
}

local ROPE_HEIGHT, LONGEST_ROPE = 34, 130
local CLOTH = graphics.material { translucency = 0.7, casts_shadow = false }

---@param from alula.Vec3
---@param offset alula.Vector
---@return alula.Vec3? point where the land or the sea is met
local function meet_land(from, offset)
  local hit = level.world:sweep(from, from + offset, 0.1)
  local owner = hit and level.owner(hit.collider)
  local is_land = owner and (owner.kind == "emberwake:land" or owner.kind == "emberwake:sea")
  return hit and is_land and from + vec3(offset) * hit.fraction or nil
end

---@param at alula.Vec3
---@param yaw number of the way there
---@return {length: number, look: alula.DrawOptions}?
local function hang(at, yaw)
  for _, landmark in ipairs(level.all "landmark") do
    if landmark.position:distance(at) < 200 then return end
  end
  local middle, across = at + { 0, ROPE_HEIGHT, 0 }, vec3.heading(yaw - math.pi / 2) * LONGEST_ROPE
  local left, right = meet_land(middle, across * -1), meet_land(middle, across)
  if not (left and right) or left:distance(right) < 20 then return end
  -- A few lengths, stretched to fit, share their draw calls.
  local length = math.ceil(left:distance(right) / 45) * 45
  local look = { position = left, rotation = quat.angles(yaw), material = CLOTH, range = 600 }
  look.scale = { left:distance(right) / length, 1, 1 }
  return { length = length, look = look }
end

---@param style string
---@return table places
local function survey(style)
  local places, before = { herds = {}, ropes = {}, meshes = {} }, nil
  for i, mark in ipairs(level.all "mark") do
    local at, species = mark.position, SPECIES[style][i % #SPECIES[style] + 1]
    local rise = herd.SPECIES[species].rise
    local centre = rise and at + { 0, rise, 0 } or meet_land(at, { 0, -45, 0 })
    if centre then table.insert(places.herds, { species = species, centre = centre }) end
    local rope = before
      and before ~= at
      and i % 3 > 0
      and hang(before:lerp(at, 0.6), (at - before):angles())
    if rope then
      places.meshes[rope.length] = places.meshes[rope.length]
        or graphics.mesh(garland(style, rope.length))
      table.insert(places.ropes, rope)
    end
    before = at
  end
  return places
end

-- Only a cache.
local surveyed = {}

for _, event in ipairs { "level_start", "alula:reloaded" } do
  game.on(event, function()
    surveyed = {}
  end)
end

game.define("kind", "life", {
  options = { style = "mesas" },
  choices = { style = styles.NAMES },
  draw = function(life, alpha)
    local key = life.options.style .. level.name
    surveyed[key] = surveyed[key] or survey(life.options.style)
    local places = surveyed[key]
    for _, place in ipairs(places.herds) do
      herd.draw(place.species, place.centre, game.time + alpha / 120)
    end
    for _, rope in ipairs(places.ropes) do
      graphics.draw(places.meshes[rope.length], rope.look)
    end
  end,
})
