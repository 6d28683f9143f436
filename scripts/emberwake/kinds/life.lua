-- A land's creatures and garlands. They gather round the level's marks, and are only drawn.
local creatures = require "art.creatures"
local game = require "alula.game"
local garland = require "art.garland"
local graphics = require "alula.graphics"
local level = require "alula.level"
local nature = require "kit_scenery:nature"
local quat = require "alula.quat"
local styles = require "art.styles"
local vec3 = require "alula.vec3"

local sin, cos, abs = math.sin, math.cos, math.abs

---@class emberwake.Species
---@field [1] string of art/creatures.lua
---@field [2] "runs"|"flies"|"drifts"|"leaps"
---@field count integer
---@field size number
---@field speed number m/s
---@field beat number radians a second of its stride or wingbeat
---@field rise? number metres above the mark
---@field hop? number metres

-- They take turns along the way.
---@type table<string, emberwake.Species[]>
local SPECIES = {
  mesas = { { "gazelle", "runs", count = 9, size = 1.7, speed = 13, beat = 5, hop = 2 } },
  orchard = { { "butterfly", "flies", count = 11, size = 1.7, speed = 5, beat = 11, rise = 4 } },
  snows = {
    { "yak", "runs", count = 6, size = 2, speed = 2.5, beat = 2.5, hop = 0.2 },
    { "crane", "flies", count = 8, size = 1.8, speed = 11, beat = 4, rise = 18 },
  },
  ash = {
    { "pilgrim", "runs", count = 10, size = 2, speed = 1.6, beat = 2.5, hop = 0.15 },
    { "bat", "flies", count = 12, size = 1.5, speed = 14, beat = 14, rise = 12 },
  },
  lagoon = {
    { "manta", "flies", count = 4, size = 6, speed = 8, beat = 1.6, rise = 22 },
    { "fish", "leaps", count = 10, size = 1.6, speed = 12, beat = 1.7, hop = 7 },
  },
  basalt = { { "jelly", "drifts", count = 8, size = 2.6, speed = 1.5, beat = 1.8, rise = 16 } },
}

local SEEN_WITHIN, ROAMS, ROPE_HEIGHT, LONGEST_ROPE = 330, 26, 34, 130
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
  local land = level.all("land")[1]
  places.land = land and land.parts.land
  for i, mark in ipairs(level.all "mark") do
    local at, species = mark.position, SPECIES[style][i % #SPECIES[style] + 1]
    local ground = meet_land(at, { 0, -45, 0 })
    if species.rise or ground and places.land then
      local centre = species.rise and at + { 0, species.rise, 0 } or ground
      table.insert(places.herds, { species = species, centre = centre })
      places.meshes[species] = places.meshes[species] or graphics.mesh(creatures[species[1]]())
    end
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

local drawn = { material = nature.FEATHERS, position = vec3(), scale = vec3() }

---@param places table
---@param species emberwake.Species
---@param centre alula.Vec3
---@param time number
local function draw_herd(places, species, centre, time)
  local at, scale, size, moves = drawn.position, drawn.scale, species.size, species[2]
  for i = 1, species.count do
    local out, beat = ROAMS * (0.6 + 0.5 * (i * 0.618 % 1)), time * species.beat + i * 1.7
    local angle = time * species.speed / ROAMS + i * (moves == "runs" and 0.3 or 2.4) + centre.x
    local pitch, tall = 0, 1
    at.x, at.y, at.z = centre.x + out * cos(angle), centre.y, centre.z - out * sin(angle)
    if moves == "runs" then
      at.y = (places.land:height(at.x, at.z) or centre.y) + species.hop * abs(sin(beat))
      pitch = 0.07 * species.hop * sin(2 * beat)
    elseif moves == "leaps" then
      at.y, pitch = at.y + species.hop * (1.5 * sin(beat) - 0.5), 0.9 * cos(beat)
    else
      at.y = at.y + 9 * sin(i * 2.1 + time * 0.3)
      tall = moves == "flies" and 0.3 + 1.9 * sin(beat) or 1 + 0.22 * sin(beat)
    end
    scale.x, scale.y, scale.z = size, size * tall, size
    drawn.rotation = quat.angles(angle, pitch, moves == "flies" and 0.4 or 0)
    graphics.draw(places.meshes[species], drawn)
  end
end

-- Only a cache.
local surveyed = {}

game.on("surveyed", function()
  surveyed = {}
end)

game.define("kind", "life", {
  options = { style = "mesas" },
  choices = { style = styles.NAMES },
  draw = function(life, alpha)
    local key = life.options.style .. level.name
    surveyed[key] = surveyed[key] or survey(life.options.style)
    local places, eye = surveyed[key], graphics.ray(0, 0)
    for _, herd in ipairs(places.herds) do
      if
        eye:distance(herd.centre) < SEEN_WITHIN
        and select(3, graphics.project(herd.centre)) > -ROAMS
      then
        draw_herd(places, herd.species, herd.centre, game.time + alpha / 120)
      end
    end
    for _, rope in ipairs(places.ropes) do
      graphics.draw(places.meshes[rope.length], rope.look)
    end
  end,
})
