-- Creatures that circle a point. They are only drawn, as a function of the time.
local creatures = require "art.creatures"
local game = require "alula.game"
local graphics = require "alula.graphics"
local level = require "alula.level"
local nature = require "kit_scenery:nature"
local quat = require "alula.quat"
local vec3 = require "alula.vec3"

local herd = {}

local sin, cos, abs = math.sin, math.cos, math.abs

---@class emberwake.Species
---@field moves "runs"|"flies"|"drifts"|"leaps"|"sails"
---@field count integer
---@field size number
---@field speed number m/s
---@field beat number radians a second of its stride or wingbeat
---@field rise? number metres above the way that it lives beside
---@field hop? number metres

---By the names in art/creatures.lua.
---@type table<string, emberwake.Species>
herd.SPECIES = {
  bat = { moves = "flies", count = 12, size = 1.5, speed = 14, beat = 14, rise = 12 },
  boat = { moves = "sails", count = 2, size = 3.4, speed = 2.5, beat = 1.1 },
  butterfly = { moves = "flies", count = 11, size = 1.7, speed = 5, beat = 11, rise = 4 },
  crane = { moves = "flies", count = 8, size = 1.8, speed = 11, beat = 4, rise = 18 },
  fish = { moves = "leaps", count = 10, size = 1.6, speed = 12, beat = 1.7, hop = 7 },
  gazelle = { moves = "runs", count = 9, size = 1.7, speed = 13, beat = 5, hop = 2 },
  jelly = { moves = "drifts", count = 8, size = 2.6, speed = 1.5, beat = 1.8, rise = 16 },
  manta = { moves = "flies", count = 4, size = 6, speed = 8, beat = 1.6, rise = 22 },
  pilgrim = { moves = "runs", count = 10, size = 2, speed = 1.6, beat = 2.5, hop = 0.15 },
  yak = { moves = "runs", count = 6, size = 2, speed = 2.5, beat = 2.5, hop = 0.2 },
}

local ROAMS, SEEN_WITHIN, SAILS_SEEN_WITHIN = 26, 330, 1300

local names, meshes = {}, {}
for name in pairs(herd.SPECIES) do
  table.insert(names, name)
end

local drawn = { material = nature.FEATHERS, position = vec3(), scale = vec3() }

---@param name string of a species
---@param centre alula.Vec3
---@param time number
function herd.draw(name, centre, time)
  local species = herd.SPECIES[name]
  local at, scale, size, moves = drawn.position, drawn.scale, species.size, species.moves
  local _, _, ahead = graphics.project(centre)
  local range = moves == "sails" and SAILS_SEEN_WITHIN or SEEN_WITHIN
  if ahead < -ROAMS or ahead > range or graphics.ray(0, 0):distance(centre) > range then return end
  meshes[name] = meshes[name] or graphics.mesh(creatures[name]())
  local land = moves == "runs" and level.all("land")[1]
  for i = 1, species.count do
    local out, beat = ROAMS * (0.6 + 0.5 * (i * 0.618 % 1)), time * species.beat + i * 1.7
    local angle = time * species.speed / ROAMS + i * (moves == "runs" and 0.3 or 2.4) + centre.x
    local pitch, tall = 0, 1
    at.x, at.y, at.z = centre.x + out * cos(angle), centre.y, centre.z - out * sin(angle)
    if moves == "runs" then
      at.y = (land and land.parts.land:height(at.x, at.z) or at.y) + species.hop * abs(sin(beat))
      pitch = 0.07 * species.hop * sin(2 * beat)
    elseif moves == "leaps" then
      at.y, pitch = at.y + species.hop * (1.5 * sin(beat) - 0.5), 0.9 * cos(beat)
    elseif moves == "sails" then
      pitch = 0.06 * sin(beat)
    else
      at.y = at.y + 9 * sin(i * 2.1 + time * 0.3)
      tall = moves == "flies" and 0.3 + 1.9 * sin(beat) or 1 + 0.22 * sin(beat)
    end
    scale.x, scale.y, scale.z = size, size * tall, size
    drawn.rotation = quat.angles(angle, pitch, moves == "flies" and 0.4 or 0)
    graphics.draw(meshes[name], drawn)
  end
end

game.define("kind", "herd", {
  options = { species = "crane" },
  choices = { species = names },
  draw = function(object, alpha)
    herd.draw(object.options.species, object.position, game.time + alpha / 120)
  end,
})

return herd
