-- The HUD's colours and lettering.
local graphics = require "alula.graphics"
local input = require "alula.input"
local text = require "alula.text"

local style =
  { WARM = "#ffc46b", PALE = "#fff6ea", DIM = "#fff6eac8", INK = "#1a1230b8", MARGIN = 32 }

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

---The controls of an axis, such as "A D".
---@param action string
---@return string
function style.both_ways(action)
  local one, other = input.label(action, 1), input.label(action, -1)
  return one == other and one or one .. " " .. other
end

---@return string
function style.steering()
  local turn, pitch = style.both_ways "turn", style.both_ways "pitch"
  return turn == pitch and turn or turn .. " " .. pitch
end

return style
