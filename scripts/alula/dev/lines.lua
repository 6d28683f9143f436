-- Draws a pinned flight and its retrace, coloured by speed.
local graphics = require "alula.graphics"
local theme = require "alula.ui.theme"
local vec3 = require "alula.vec3"

local TICKS_A_SEGMENT, LONGEST_SEGMENT = 8, 40

-- Slow to fast, in an order that brightness alone also tells.
local RAMP = { { 0.25, 0.3, 1 }, { 0.1, 0.85, 0.9 }, { 0.55, 1, 0.3 }, { 1, 1, 0.55 } }

---@param share number from 0 to 1
---@param alpha number
---@return number[]
local function color_of(share, alpha)
  local along = math.min(share, 0.999) * (#RAMP - 1)
  local i = math.floor(along)
  local mixed = vec3(RAMP[i + 1]):lerp(RAMP[i + 2], along - i)
  return { mixed.x, mixed.y, mixed.z, alpha }
end

---@param points alula.Point[]
---@param top number the speed that gets the last colour
---@param dashed boolean
local function draw_line(points, top, dashed)
  for i = 1, #points - 1, TICKS_A_SEGMENT * (dashed and 2 or 1) do
    local from, to = vec3(points[i]), vec3(points[math.min(#points, i + TICKS_A_SEGMENT)])
    if from:distance(to) < LONGEST_SEGMENT then
      -- A dark edge, to show against a bright sky.
      graphics.line(
        { from, to },
        { color = theme.shade, width = dashed and 7 or 9, through_walls = true }
      )
      graphics.line({ from, to }, {
        color = color_of(points[i].speed / top, 1),
        width = dashed and 3 or 5,
        through_walls = true,
      })
    end
  end
end

---@param retrace alula.Retrace
return function(retrace)
  local flown, retraced, top = retrace.flown, retrace.retraced or {}, 1
  for _, points in ipairs { flown, retraced } do
    for _, point in ipairs(points) do
      top = math.max(top, point.speed)
    end
  end
  draw_line(flown, top, true)
  draw_line(retraced, top, false)

  local x, y = graphics.size() - 240, 680
  graphics.rectangle {
    x = x - 12,
    y = y - 50,
    width = 236,
    height = 78,
    color = theme.panel,
    radius = 8,
  }
  for i = 0, 23 do
    graphics.rectangle {
      x = x + 5 * i + 20,
      y = y + 3,
      width = 5.5,
      height = 12,
      color = color_of(i / 23, 1),
    }
  end
  graphics.text("0", { x = x, y = y, size = 14, shadow = true })
  graphics.text(("%.0f m/s"):format(top), { x = x + 148, y = y, size = 14, shadow = true })
  local apart = retraced[1] and vec3(flown[#flown]):distance(retraced[#retraced]) or 0
  local key = ("Dashed: as flown.  Solid: now.\nThey end %.1f m apart."):format(apart)
  graphics.text(key, { x = x, y = y - 40, size = 14, shadow = true })
end
