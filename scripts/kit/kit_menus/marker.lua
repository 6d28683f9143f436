-- Marks where to go next: a ring while that is in view, and otherwise an arrow toward it.
local graphics = require "alula.graphics"
local level = require "alula.level"

local SIDE_INSET, TOP_INSET = 110, 185

-- A gate that is in view and this near needs no name.
local PLAIN_WITHIN = 130

-- A solid this near to the point is taken as part of the goal.
local OWN_SIZE = 20

local SCENERY = { layers = "default" }

---@param style kit.Style
---@param x number
---@param y number
---@param angle number
local function draw_arrow(style, x, y, angle)
  local tip_x, tip_y = x + 14 * math.cos(angle), y + 14 * math.sin(angle)
  for _, look in ipairs { { width = 10, color = style.INK }, { width = 5, color = style.ACCENT } } do
    for barb = angle + 2.45, angle + 3.9, 1.38 do
      local ends = { tip_x, tip_y, tip_x + 24 * math.cos(barb), tip_y + 24 * math.sin(barb) }
      graphics.segment(ends, look)
    end
  end
end

---What is out of sight gets a broken ring, so that nobody flies into the rock that hides it.
---@param style kit.Style
---@param x number
---@param y number
---@param is_hidden boolean
local function draw_ring(style, x, y, is_hidden)
  for part = 1, is_hidden and 4 or 1 do
    local arc = { x = x, y = y, radius = 12.5, border = 6, color = style.INK }
    arc.sweep, arc.angle = is_hidden and 0.11 or 1, (part + 0.28) * math.pi / 2
    graphics.circle(arc)
    arc.radius, arc.border, arc.color = 11, 3, style.PALE
    graphics.circle(arc)
  end
end

---@param style kit.Style
---@param from alula.Vec3 the player
---@param point alula.Vec3
---@param label string the key of its text
---@param is_quiet? boolean the label is left out while the point is in view
return function(style, from, point, label, is_quiet)
  local width, height = graphics.size()
  local x, y, ahead = graphics.project(point)
  local right, down = x - width / 2, y - height / 2
  -- What is behind is reached by turning, not by climbing or diving.
  if ahead <= 0 then
    right, down = right < 0 and -1 or 1, 0
  end
  local out =
    math.max(math.abs(right) / (width / 2 - SIDE_INSET), math.abs(down) / (height / 2 - TOP_INSET))
  local metres, hit = math.floor(from:distance(point)), level.world:sweep(from, point, 0, SCENERY)
  local is_hidden = hit ~= nil and hit.point:distance(point) > OWN_SIZE
  if ahead <= 0 or out > 1 then
    x, y = width / 2 + right / out, height / 2 + down / out
    draw_arrow(style, x, y, math.atan2(down, right))
  else
    draw_ring(style, x, y, is_hidden)
    if is_quiet or label == "goal.gate" and metres < PLAIN_WITHIN and not is_hidden then return end
  end
  local values = { goal = style.words(label), metres = metres }
  local words = style.words(is_hidden and "hud.marker_hidden" or "hud.marker", values)
  style.plate(words, { x = x, y = y - 28, size = 14, bold = true })
end
