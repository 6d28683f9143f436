-- A rope across a valley, and what each land hangs from it. It is only drawn.
local colors = require "art.colors"
local new_random = require "art.random"
local shape = require "art.shape"

local hex = colors.hex

-- The colours of what hangs, the metres between one and the next, and its profile from the bottom up.
local HANGINGS = {
  mesas = {
    { hex "#fff0d8", hex "#28a0a8", hex "#e04830" },
    4.5,
    { 0, -5.5, 1.9, 0 },
    is_flat = true,
  },
  orchard = {
    { { 1.7, 1, 0.6 }, { 1.7, 0.7, 0.7 } },
    7,
    { 0, -4.2, 1.3, -3.6, 1.3, -1.6, 0.1, -1 },
  },
  snows = { { hex "#b82830", hex "#e8c060" }, 10, { 0, -14, 2.2, -11, 2.2, 0 }, is_flat = true },
  ash = { { { 1.3, 0.8, 0.3 } }, 11, { 0, -5, 2, -5.5, 1.2, -2.4, 0.1, -1.5 } },
  lagoon = {
    { hex "#58a048", hex "#a8d060", hex "#f8a0b0" },
    3,
    { 0, -13, 0.7, -9, 0.2, -6, 1, -2 },
    is_flat = true,
  },
  basalt = { { { 0.7, 1.3, 1.8 }, { 1.3, 0.9, 1.8 } }, 8, { 0, -6, 0.9, -3, 0.06, -2 } },
}

---@param style string
---@param length number it runs from the origin along X
---@return art.Geometry
return function(style, length)
  local tints, apart, outline = unpack(HANGINGS[style] --[[@as any[] ]])
  local geometry, random, count = shape.new(), new_random(length), math.ceil(length / apart)
  local function sag(share)
    return -0.3 * length * share * (1 - share)
  end
  shape.loft(geometry, 11, 3, function(ring, angle)
    local share = math.max(0, math.min(1, (ring - 1) / 10))
    return share * length, sag(share) + 0.3 * math.cos(angle), 0.3 * math.sin(angle), colors.bark
  end)
  for i = 1, count - 1 do
    local color, long = tints[i % #tints + 1], random(0.7, 1.15)
    shape.loft(geometry, #outline / 2 - 1, 4, function(ring, angle)
      local out, y = outline[2 * ring + 1] or 0, (outline[2 * ring + 2] or 0) * long
      local depth = HANGINGS[style].is_flat and 0.08 or out
      return i / count * length + out * math.cos(angle),
        sag(i / count) + y,
        -depth * math.sin(angle),
        color
    end)
  end
  return geometry
end
