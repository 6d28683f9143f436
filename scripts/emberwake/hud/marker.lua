-- Marks where to go next: a ring while that is in view, and otherwise an arrow toward it.
local dragon = require "dragon"
local graphics = require "alula.graphics"
local style = require "hud.style"
local text = require "alula.text"

local SIDE_INSET, TOP_INSET = 90, 175

---@param x number
---@param y number
---@param angle number
local function draw_arrow(x, y, angle)
  local tip_x, tip_y = x + 14 * math.cos(angle), y + 14 * math.sin(angle)
  for _, look in ipairs { { width = 10, color = style.INK }, { width = 5, color = style.WARM } } do
    for barb = angle + 2.45, angle + 3.9, 1.38 do
      graphics.segment(
        { tip_x, tip_y, tip_x + 24 * math.cos(barb), tip_y + 24 * math.sin(barb) },
        look
      )
    end
  end
end

---@param x number
---@param y number
---@param share? number
local function draw_ring(x, y, share)
  graphics.circle { x = x, y = y, radius = 12.5, outline = 6, color = style.INK }
  graphics.circle { x = x, y = y, radius = 11, outline = 3, color = style.PALE }
  if not share then return end
  graphics.circle { x = x, y = y, radius = 23, outline = 8, color = style.INK }
  graphics.circle { x = x, y = y, radius = 22, outline = 6, sweep = share, color = style.WARM }
end

---@param guidance emberwake.Guidance
return function(guidance)
  local width, height = graphics.size()
  local x, y, ahead = graphics.project(guidance.point)
  local right, down = x - width / 2, y - height / 2
  -- What is behind is reached by turning, not by climbing or diving.
  if ahead <= 0 then
    right, down = right < 0 and -1 or 1, 0
  end
  local out =
    math.max(math.abs(right) / (width / 2 - SIDE_INSET), math.abs(down) / (height / 2 - TOP_INSET))
  if ahead <= 0 or out > 1 then
    x, y = width / 2 + right / out, height / 2 + down / out
    draw_arrow(x, y, math.atan2(down, right))
  else
    draw_ring(x, y, guidance.share)
  end
  local metres = math.floor(dragon.body.position:distance(guidance.point))
  local words = text.get("hud.marker", { goal = text.get(guidance.label), metres = metres })
  style.write(words, { x = x, y = y + 26, size = 14, bold = true, align = "center" })
end
