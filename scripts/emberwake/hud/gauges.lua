-- Along the top: embers, beacons, the clock and speed.
local course = require "course"
local dragon = require "dragon"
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
    style.write(words, { x = MARGIN, y = TOP + 44 * scale, size = 16, color = style.WARM })
  end
end

---@param centre number
---@param scale number
local function draw_clock(centre, scale)
  local seconds, medals, timer = course.seconds(), level.all("medals")[1], level.all("timer")[1]
  -- The left edge is fixed, so that the figures do not jiggle.
  style.write(progress.clock(seconds), { x = centre - 56 * scale, y = TOP, size = 30, bold = true })
  local name, within = "hud.limit", timer and timer.options.limit
  for _, medal in ipairs(course.MEDALS) do
    if medals and seconds <= medals.options[medal] then
      name, within = "medal." .. medal, medals.options[medal]
      break
    end
  end
  if not within then return end
  local words = text.get(name) .. "  " .. progress.clock(within)
  style.write(
    words,
    { x = centre, y = TOP + 40 * scale, size = 16, align = "center", color = style.WARM }
  )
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
    { x = right, y = TOP + 44 * scale, size = 16, align = "right", color = style.WARM }
  )
end

return function()
  local width, scale = graphics.size(), text.scale()
  local across, tall = 290 * scale, 190 * scale
  style.shade(-100, -70, across, tall)
  style.shade(width + 110 - across, -70, across, tall)
  if course.is_timed() then style.shade((width - across) / 2, -70, across, tall) end
  draw_embers(scale)
  draw_speed(width - MARGIN, scale)
  if course.is_timed() then draw_clock(width / 2, scale) end
end
