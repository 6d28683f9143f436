-- Draws the clock at the top of the screen, with the next medal that can still be won.
local graphics = require "alula.graphics"
local text = require "alula.text"

local TOP = 20

---@param style kit.Style
---@param course kit.Course
---@param records kit.Records
---@param player kit.Player
return function(style, course, records, player)
  local seconds, centre, scale = course.seconds(player), graphics.size() / 2, text.scale()
  local medal = course.medal_for(seconds)
  local within = medal and course.medals()[medal] or course.limit()
  style.backing(centre - 80 * scale, TOP - 4, 160 * scale, (within and 70 or 46) * scale)
  -- The left edge is fixed, so that the figures do not jiggle.
  style.write(records.clock(seconds), { x = centre - 56 * scale, y = TOP, size = 30, bold = true })
  if not within then return end
  local words = style.words(medal and "medal." .. medal or "hud.limit")
    .. "  "
    .. records.clock(within)
  local look =
    { x = centre, y = TOP + 38 * scale, size = 16, align = "center", color = style.ACCENT }
  style.write(words, look)
end
