-- The kit's marker, or a bar for a goal that is under way.
local dragon = require "dragon"
local draw_marker = require "kit_menus:marker"
local graphics = require "alula.graphics"
local style = require "hud.style"
local text = require "alula.text"

local BAR_WIDTH = 260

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
  graphics.rectangle { x = x, y = y, width = filled, height = 10, radius = 5, color = style.ACCENT }
end

---@param guidance emberwake.Guidance
return function(guidance)
  if guidance.on_track and guidance.share then draw_share(guidance) end
  if guidance.on_track then return end
  draw_marker(
    style,
    dragon.body.position,
    guidance.point,
    guidance.label,
    guidance.label == "goal.way"
  )
end
