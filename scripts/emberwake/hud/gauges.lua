-- Along the top: embers, beacons, the clock and speed.
local course = require "course"
local dragon = require "dragon"
local draw_clock = require "kit_menus:clock"
local embers = require "embers"
local game = require "alula.game"
local graphics = require "alula.graphics"
local level = require "alula.level"
local progress = require "progress"
local style = require "hud.style"
local text = require "alula.text"

local MARGIN, TOP = style.MARGIN, 22

---@param scale number
local function draw_embers(scale)
  local x, y = MARGIN + 10, TOP + 22 * scale
  graphics.circle { x = x, y = y, radius = 13, blur = 12, color = "#ff7a2ec0" }
  graphics.circle { x = x, y = y, radius = 6, color = "#ffe2a8" }
  local width = style.write(embers.count(), { x = x + 22, y = TOP, size = 34, bold = true })

  local lit, all, cost = 0, 0, nil
  for _, goal in ipairs(course.state.goals) do
    if not goal.removed and goal.kind == "emberwake:beacon" then
      all = all + 1
      if course.since(goal.id) then
        lit = lit + 1
      else
        cost = cost or goal.options.cost
      end
    end
  end
  if cost and cost > 0 then
    style.write(
      "/ " .. cost,
      { x = x + 29 + width, y = TOP + 15 * scale, size = 18, color = style.DIM }
    )
  end
  if all > 0 then
    local words = text.get("hud.beacons", { lit = lit, all = all })
    style.write(words, { x = MARGIN, y = TOP + 44 * scale, size = 16, bold = true })
  end
end

---@param right number
---@param scale number
local function draw_speed(right, scale)
  local title = dragon.body.riding and "mode.riding" or game.lookup("mode", dragon.mode).title
  local unit = { x = right, y = TOP + 17 * scale, size = 15, align = "right", color = style.DIM }
  local x = right - style.write(text.get "hud.speed", unit) - 6
  local speed = ("%.0f"):format(dragon.body.velocity:length())
  style.write(speed, { x = x, y = TOP, size = 34, align = "right", bold = true })
  style.write(
    text.get(title),
    { x = right, y = TOP + 44 * scale, size = 16, align = "right", bold = true }
  )
end

return function()
  local width, scale = graphics.size(), text.scale()
  draw_embers(scale)
  draw_speed(width - MARGIN, scale)
  if course.is_timed() and level.name ~= "emberwake:descent" then
    draw_clock(style, course, progress, dragon)
  end
end
