-- Marks where to go next: a ring while that is in view, and otherwise an arrow toward it.
local dragon = require "dragon"
local graphics = require "alula.graphics"
local style = require "hud.style"
local text = require "alula.text"

local SIDE_INSET, TOP_INSET, BAR_WIDTH = 110, 185, 260

-- A gate that is in view and this near needs no name.
local PLAIN_WITHIN = 130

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

---How much of the goal is done.
---@param guidance emberwake.Guidance
local function draw_share(guidance)
  local centre, y = graphics.size() / 2, 100 + 50 * text.scale()
  local x, filled = centre - BAR_WIDTH / 2, BAR_WIDTH * math.min(1, guidance.share or 0)
  style.plate(text.get(guidance.label), { x = centre, y = y - 12, size = 15, bold = true })
  graphics.rectangle {
    x = x - 3,
    y = y - 3,
    width = BAR_WIDTH + 6,
    height = 16,
    radius = 8,
    color = style.INK,
  }
  graphics.rectangle { x = x, y = y, width = filled, height = 10, radius = 5, color = style.WARM }
end

---@param guidance emberwake.Guidance
return function(guidance)
  if guidance.on_track and guidance.share then draw_share(guidance) end
  if guidance.on_track then return end
  local width, height = graphics.size()
  local x, y, ahead = graphics.project(guidance.point)
  local right, down = x - width / 2, y - height / 2
  -- What is behind is reached by turning, not by climbing or diving.
  if ahead <= 0 then
    right, down = right < 0 and -1 or 1, 0
  end
  local out =
    math.max(math.abs(right) / (width / 2 - SIDE_INSET), math.abs(down) / (height / 2 - TOP_INSET))
  local metres = math.floor(dragon.body.position:distance(guidance.point))
  if ahead <= 0 or out > 1 then
    x, y = width / 2 + right / out, height / 2 + down / out
    draw_arrow(x, y, math.atan2(down, right))
  else
    graphics.circle { x = x, y = y, radius = 12.5, border = 6, color = style.INK }
    graphics.circle { x = x, y = y, radius = 11, border = 3, color = style.PALE }
    if guidance.label == "goal.gate" and metres < PLAIN_WITHIN then return end
  end
  local words = text.get("hud.marker", { goal = text.get(guidance.label), metres = metres })
  style.plate(words, { x = x, y = y - 28, size = 14, bold = true })
end
