-- A round watchtower that stands on y = 0, with its door toward +Z.
local colors = require "art.colors"
local lay = require "art.masonry"
local new_random = require "art.random"
local quat = require "alula.quat"
local shape = require "art.shape"

local SIDES = 10

-- On the middle of one of its faces.
local function facing(face, radius, y)
  local angle = face / SIDES * 2 * math.pi
  local out = radius * math.cos(math.pi / SIDES)
  return {
    position = { math.sin(angle) * out, y, math.cos(angle) * out },
    rotation = quat.angles(angle),
  }
end

---@param options { height?: number, radius?: number, ruined?: boolean, seed?: number } 30 m by 4.5
---@return art.Geometry
return function(options)
  local random = new_random(options.seed)
  local height, radius = options.height or 30, options.radius or 4.5
  local eaves = options.ruined and height or height * 0.74
  local stone, old = colors.masonry, colors.old_masonry

  local profile =
    { { 0, -2, old }, { radius * 1.25, -2, old }, { radius * 1.15, eaves * 0.08, old } }
  local function ring(width, y, color)
    profile[#profile + 1] = { radius * width, y, color }
  end
  for storey = 0, 2 do
    local foot, width = eaves * (0.1 + storey * 0.25), 1 - storey * 0.05
    ring(width, foot, colors.mix(stone, old, 0.5 - storey * 0.2))
    ring(width - 0.03, foot + eaves * 0.22, stone)
    ring(width + 0.04, foot + eaves * 0.235, old)
  end
  ring(1.2, eaves * 0.89, stone)
  ring(1.2, eaves, stone)
  if not options.ruined then
    ring(1.5, eaves, colors.times(colors.roof, 0.8))
    ring(0.65, eaves + (height - eaves) * 0.38, colors.roof)
  end
  ring(0, height, options.ruined and old or colors.times(colors.roof, 1.25))
  local geometry = shape.lathe(profile, SIDES)

  local function opening(face, width, y, tall)
    local color = not options.ruined and random(0, 1) < 0.55 and colors.lamp or colors.dark
    local pane = shape.block({ radius * 0.26, tall, radius * 0.1 }, color, random)
    shape.add(geometry, pane, facing(face, radius * width, y))
  end
  opening(0, 1.17, eaves * 0.04, eaves * 0.1)
  for face = 0, SIDES - 1 do
    if face % 2 == 0 then opening(face, 1.18, eaves * 0.945, eaves * 0.06) end
    opening(face, 0.965 - face % 3 * 0.05, eaves * (0.22 + face % 3 * 0.25), eaves * 0.07)
    if options.ruined and random(0, 1) < 0.65 then
      local size = { radius * 0.55, radius * random(0.5, 1.2), radius * 0.25 }
      lay(geometry, size, facing(face, radius * 1.07, eaves), random)
    end
  end
  return geometry
end
