-- Draws a row of keys, each with what it does.
local graphics = require "alula.graphics"
local text = require "alula.text"

---@alias kit.Key {cap: string, use: string} a control's label, and the key of a text

local GAP = 20

---@param style kit.Style
---@param key kit.Key
---@param x number
---@param y number
---@param draws boolean
---@return number width
local function lay_out(style, key, x, y, draws)
  local scale, words = text.scale(), style.words(key.use)
  local cap = { x = x + 7, y = y + 3 * scale, size = 13 * scale, bold = true, color = style.PALE }
  local width = graphics.measure(key.cap, cap) + 14
  local use = { x = x + width + 7, y = y + 2 * scale, size = 15 * scale, color = style.PALE }
  if draws then
    local plate = { x = x, y = y, width = width, height = 23 * scale, radius = 5 }
    plate.color = "#ffffff38"
    graphics.rectangle(plate)
    graphics.text(key.cap, cap)
    graphics.text(words, use)
  end
  return width + 7 + graphics.measure(words, use)
end

---@param style kit.Style
---@param row kit.Key[]
---@param centre number
---@param y number
return function(style, row, centre, y)
  local total, room = -GAP, graphics.size() - 40
  local count = 0
  for _, key in ipairs(row) do
    local wider = total + GAP + lay_out(style, key, 0, 0, false)
    if wider > room then break end
    total, count = wider, count + 1
  end
  if count == 0 then return end
  local x = centre - total / 2
  style.backing(x - 7, y - 5, total + 18, 23 * text.scale() + 10)
  for i = 1, count do
    x = x + lay_out(style, row[i], x, y, true) + GAP
  end
end
