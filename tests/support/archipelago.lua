-- Twenty dressed islands with every prop and effect on them, for the benchmark and the tests.
package.path = "scripts/emberwake/?.lua;" .. package.path
local effects = require "art.effects"
local graphics = require "alula.graphics"
local materials = require "art.materials"
local quat = require "alula.quat"
local random = require "art.random"(5)
local vec3 = require "alula.vec3"

local archipelago = {}

local islands = { { radius = 55, seed = 1, position = vec3(-45, -18, -90) } }
for seed = 2, 20 do
  local away = vec3.heading(seed * 2.4) * (95 * math.sqrt(seed) + 25)
  islands[seed] =
    { radius = random(20, 80), seed = seed, position = away + { -45, random(-40, 70), -90 } }
end

local HEARTH = islands[1].position + { 0, 2.2, 0 }
local PROPS = {
  { "beacon", {}, islands[1].position },
  { "arch", {}, islands[1].position + { 24, 0, 14 } },
  { "wall", {}, islands[1].position + { -16, 0, 18 } },
  { "tower", { height = 44, radius = 6 }, islands[3].position },
  { "tower", { ruined = true }, islands[2].position },
  { "tower", {}, islands[5].position },
  { "arch", { width = 24, height = 30, thickness = 4 }, islands[4].position },
  { "spire", {}, { 70, -35, -60 } },
  { "spire", { height = 60, radius = 9, seed = 2 }, islands[8].position },
  { "gate", {}, { 14, 2, -55 } },
  { "sentinel", {}, { 30, 8, 30 } },
  { "thorns", {}, { -25, 2, 35 } },
  { "drift_stone", { outline = { -5, -2, 5, -3, 6, 2, 0, 1, -4, 3 }, depth = 4 }, { 45, -4, -8 } },
}

---Generates it, and gives the list of meshes with their draw options.
function archipelago.build()
  local parts = {}
  local function add(name, options, placement)
    local mesh = graphics.mesh((require("art." .. name)(options)))
    parts[#parts + 1] = { mesh = mesh, placement = placement }
  end
  for _, island in ipairs(islands) do
    local position = island.position
    add("island", island, { position = position })
    add("dressing", island, { position = position, material = materials.foliage })
    add("grass", island, { position = position, material = materials.grass, range = 50 })
  end
  for _, prop in ipairs(PROPS) do
    add(prop[1], prop[2], { position = prop[3], rotation = quat.angles(0.3) })
  end
  return parts
end

---Draws it as a player at `position` sees it, from 8 m behind.
function archipelago.draw(parts, position, forward, time)
  local camera = position - forward * 8 + { 0, 2, 0 }
  graphics.camera { position = camera, forward = forward, fov = math.rad(62) }
  for _, part in ipairs(parts) do
    graphics.draw(part.mesh, part.placement)
  end
  graphics.ground_shadow { position = position }
  effects.beacon(HEARTH, time)
  effects.motes(camera, forward * 25)
  effects.wind({ from = { 30, -5, 20 }, to = { 40, 15, -220 }, radius = 8 }, time)
  for i = 1, 12 do
    effects.ember({ 14 - math.sin(i / 3) * 8, 2, 5 - i * 9 }, time + i)
  end
  graphics.text("Light the beacon", { x = 32, y = 28, size = 24, shadow = true })
end

return archipelago
