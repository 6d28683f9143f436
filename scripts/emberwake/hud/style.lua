-- The HUD's colours and lettering.
local graphics = require "alula.graphics"
local input = require "alula.input"
local text = require "alula.text"

local style =
  { WARM = "#ffc46b", PALE = "#fff6ea", DIM = "#fff6eac8", INK = "#1a1230d0", MARGIN = 32 }

---Text that stays legible on any sky.
---@param words string|number
---@param options alula.TextOptions
---@return number width
---@return number height
function style.write(words, options)
  options.size = options.size * text.scale()
  options.color, options.shadow = options.color or style.PALE, true
  local width, height = graphics.text(words, options)
  return width, height
end

---A soft shadow to write on, since no one colour shows on every sky.
---@param x number
---@param y number
---@param width number
---@param height number
---@param opacity? number
function style.shade(x, y, width, height, opacity)
  local color = { 0.1, 0.07, 0.19, 0.5 * (opacity or 1) }
  local look = { x = x, y = y, width = width, height = height, color = color }
  look.radius, look.blur = height / 2, 1.1 * height
  graphics.rectangle(look)
end

---Centred words on a dark plate.
---@param words string
---@param look alula.TextOptions with `x`, `size`, and `y` for the foot of the words
function style.plate(words, look)
  look.size, look.align, look.color = look.size * text.scale(), "center", style.PALE
  local across, tall = graphics.measure(words, look)
  local pad = 0.35 * look.size
  look.y = look.y - tall
  graphics.rectangle {
    x = look.x - across / 2 - 2.5 * pad,
    y = look.y - pad,
    width = across + 5 * pad,
    height = tall + 2 * pad,
    radius = look.size,
    color = style.INK,
  }
  graphics.text(words, look)
end

---Large centred words that fade in and out.
---@param words string
---@param y number
---@param size number
---@param age number seconds since they appeared
---@param seconds number for which they show
function style.banner(words, y, size, age, seconds)
  local opacity, width = math.min(1, 3 * age, 2 * (seconds - age)), graphics.size()
  if opacity <= 0 then return end
  local look =
    { x = width / 2, y = y, size = size * text.scale(), align = "center", spacing = 0.03 }
  look.width, look.color = 0.85 * width, { 1, 0.96, 0.9, opacity }
  local across, tall = graphics.measure(words, look)
  style.shade((width - across) / 2 - 40, y - 12, across + 80, tall + 24, opacity)
  graphics.text(words, look)
end

---The controls of an axis, such as "A/D".
---@param action string
---@return string
function style.both_ways(action)
  local one, other = input.label(action, 1), input.label(action, -1)
  return one == other and one or one .. "/" .. other
end

---@return string such as "W A S D", or the name of a stick
function style.steering()
  local labels, seen = {}, {}
  for i, action in ipairs { "pitch", "turn", "pitch", "turn" } do
    local label = input.label(action, (i == 1 or i == 4) and -1 or 1)
    if not seen[label] then table.insert(labels, label) end
    seen[label] = true
  end
  return table.concat(labels, " ")
end

return style
