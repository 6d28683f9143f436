-- What grows on each level's land. Each stands on y = 0.
local colors = require "art.colors"
local new_random = require "art.random"
local quat = require "alula.quat"
local rock = require "art.rock"
local shape = require "art.shape"
local tree = require "art.tree"

local hex, times = colors.hex, colors.times

---Spikes that fan out from one foot.
---@param count integer
---@param length number
---@param girth number
---@param lean number radians
---@param color number[]
---@param tip number[]
---@return art.Geometry
local function spray(count, length, girth, lean, color, tip)
  local geometry, random = shape.new(), new_random(count)
  for i = 1, count do
    local long = length * (i == 1 and 1 or random(0.5, 0.85))
    local spike =
      shape.lathe({ { 0, -0.5, color }, { girth, long * 0.3, color }, { 0, long, tip } }, 4)
    shape.add(
      geometry,
      spike,
      { rotation = quat.angles(i * 2.4, i == 1 and 0 or lean * random(0.6, 1.2)) }
    )
  end
  return geometry
end

local flora = {}

function flora.agave()
  return spray(7, 4.5, 0.55, 0.9, hex "#4f8470", hex "#b4c880")
end

function flora.acacia()
  local leaves = hex "#8c9c44"
  local crown = {
    { 0, 6.6, times(leaves, 0.5) },
    { 6, 8.2, times(leaves, 0.8) },
    { 3.5, 9.4, leaves },
    { 0, 9.7, leaves },
  }
  return shape.add(
    spray(3, 9, 0.4, 0.35, colors.bark, colors.bark),
    shape.lathe(crown, 7, 0.15, new_random(2))
  )
end

function flora.blossom()
  return tree { height = 15, color = hex "#ffa8bc", seed = 3 }
end

function flora.beech()
  return tree { height = 14, color = hex "#8cb050", seed = 5 }
end

function flora.fir()
  local dark, snow = hex "#24484c", hex "#dce8f4"
  local profile =
    { { 0, -1, dark }, { 3.4, 2, dark }, { 1.5, 7, snow }, { 2.4, 7, dark }, { 0, 17, snow } }
  return shape.lathe(profile, 5, 0.1, new_random(1))
end

function flora.snag()
  local char = hex "#2c2428"
  local trunk = spray(1, 13, 0.6, 0, char, char)
  return shape.add(
    trunk,
    spray(4, 7, 0.3, 0.9, char, { 1.5, 0.5, 0.15 }),
    { position = { 0, 5, 0 } }
  )
end

function flora.mushroom()
  local stem, cap = hex "#d8e0c0", hex "#2c9ca0"
  return shape.lathe({
    { 0, -1, stem },
    { 1.3, -1, stem },
    { 0.7, 9, stem },
    { 6.5, 9.4, { 1.1, 1.4, 0.9 } },
    { 5.4, 11.4, cap },
    { 0, 13, times(cap, 1.2) },
  }, 8, 0.08, new_random(4))
end

function flora.fern()
  return spray(6, 6, 0.7, 1.1, hex "#2c6c44", hex "#8cc860")
end

function flora.crystal()
  return spray(4, 9, 1.1, 0.5, hex "#3c4c9c", { 0.7, 1.2, 1.8 })
end

function flora.boulder()
  return rock { radius = 2.2, seed = 2 }
end

return flora
