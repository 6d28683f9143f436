-- The colours of things, as {r, g, b} in sRGB. The sky's palette lights them.
local colors = {}

---@param text string "#rrggbb"
---@return number[]
function colors.hex(text)
  local bits = tonumber(text:sub(2), 16)
  return { math.floor(bits / 65536) / 255, math.floor(bits / 256) % 256 / 255, bits % 256 / 255 }
end

---@param a number[]
---@param b number[]
---@param t number 0 gives `a`, and 1 gives `b`
---@return number[]
function colors.mix(a, b, t)
  t = t < 0 and 0 or t > 1 and 1 or t
  return { a[1] + (b[1] - a[1]) * t, a[2] + (b[2] - a[2]) * t, a[3] + (b[3] - a[3]) * t }
end

---@param color number[]
---@param factor number
---@return number[]
function colors.times(color, factor)
  return { color[1] * factor, color[2] * factor, color[3] * factor }
end

local hex = colors.hex
colors.grass = hex "#5a9a56"
colors.dry_grass = hex "#a9b552"
colors.moss = hex "#3c7c5c"
colors.soil = hex "#54404a"
colors.strata = { hex "#c9a07e", hex "#a67c6c", hex "#d8b690", hex "#8f6f6e", hex "#b88c70" }
colors.deep_rock = hex "#66587a"
colors.boulder = hex "#a39ba0"
colors.masonry = hex "#d9c8b4"
colors.old_masonry = hex "#9c8f94"
colors.roof = hex "#3f7f8c"
colors.dark = hex "#2b2338"
colors.bronze = hex "#f0b450"
colors.bark = hex "#5c4340"
colors.needles = hex "#34806c"
colors.leaves = { hex "#e8923a", hex "#d95f42", hex "#eab84a", hex "#eb9488" }
colors.drift = hex "#4f9ca4"
colors.rune = hex "#77729c"

-- These are brighter than white, so they glow.
colors.inlay = { 1.35, 1.05, 0.5 }
colors.lamp = { 1.8, 1.1, 0.45 }
colors.venom = { 1.5, 0.3, 0.55 }

return colors
