-- A stone arch that stands on y = 0, to be flown through along Z.
local lay = require "art.masonry"
local new_random = require "art.random"
local quat = require "alula.quat"
local shape = require "art.shape"

---@class art.ArchOptions
---@field width? number of the opening; 14
---@field height? number of the opening, at least half its width; 16
---@field thickness? number 2.4
---@field seed? number

---@param options art.ArchOptions
---@return art.Geometry
return function(options)
  local random, geometry = new_random(options.seed), shape.new()
  local inner, thickness = (options.width or 14) / 2, options.thickness or 2.4
  local spring, middle = math.max((options.height or 16) - inner, 0), inner + thickness / 2

  local courses = math.min(math.ceil(spring / thickness), 16)
  for x = -middle, middle + 1e-6, 2 * middle do
    local wide = thickness * 1.35
    lay(geometry, { wide, 3, wide }, { position = { x, -0.7, 0 } }, random)
    for course = 1, courses do
      local size = { thickness, spring / courses, thickness }
      lay(geometry, size, { position = { x, (course - 0.5) * size[2], 0 } }, random)
    end
    lay(geometry, { wide, thickness * 0.35, wide }, { position = { x, spring, 0 } }, random)
  end

  local STONES = 11
  local length = 2 * (inner + thickness) * math.tan(math.pi / STONES / 2)
  for i = 1, STONES do
    local angle, proud = (i - 0.5) / STONES * math.pi, i == 6 and 1.4 or random(1, 1.12)
    local out = inner + thickness * proud / 2
    lay(geometry, { thickness * proud, length, thickness * proud }, {
      position = { math.cos(angle) * out, spring + math.sin(angle) * out, 0 },
      rotation = quat.around({ 0, 0, 1 }, angle),
    }, random)
  end
  return geometry
end
