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

local MARGIN, TOP, PAD, ICON = style.MARGIN, 22, 12, 28

---A number, small words beside it and a caption under it, on a plate that shows on any rock.
---@param gauge {number: string, beside: string, caption: string?, indent: number}
---@param right? number its right edge; otherwise it is at the left
local function draw_gauge(gauge, right)
  local scale = text.scale()
  local number = { y = TOP, size = 34 * scale, bold = true, color = style.PALE }
  local beside = { y = TOP + 16 * scale, size = 17 * scale, color = style.DIM }
  local caption = { y = TOP + 41 * scale, size = 16 * scale, color = style.ACCENT }
  -- Digits count as equally wide, so that the plate keeps still as they change.
  local digits = gauge.indent + graphics.measure((gauge.number:gsub("%d", "0")), number) + 5
  local width = math.max(
    digits + graphics.measure(gauge.beside, beside),
    (graphics.measure(gauge.caption or "", caption))
  )
  local x = right and right - width or MARGIN
  style.backing(x - PAD, TOP - 3, width + 2 * PAD, (gauge.caption and 65 or 42) * scale + 6)
  number.x, beside.x, caption.x = x + gauge.indent, x + digits, x
  graphics.text(gauge.number, number)
  graphics.text(gauge.beside, beside)
  graphics.text(gauge.caption or "", caption)
end

local function draw_embers()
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
  draw_gauge {
    number = tostring(embers.count()),
    beside = cost and cost > 0 and "/ " .. cost or "",
    caption = all > 0 and text.get("hud.beacons", { lit = lit, all = all }) or nil,
    indent = ICON,
  }
  local x, y = MARGIN + 9, TOP + 21 * text.scale()
  graphics.circle { x = x, y = y, radius = 11, blur = 10, color = "#ff7a2ec0" }
  graphics.circle { x = x, y = y, radius = 6, color = "#ffe2a8" }
end

return function()
  draw_embers()
  local title = dragon.body.riding and "mode.riding" or game.lookup("mode", dragon.mode).title
  draw_gauge({
    number = ("%.0f"):format(dragon.body.velocity:length()),
    beside = text.get "hud.speed",
    caption = text.get(title),
    indent = 0,
  }, graphics.size() - MARGIN)
  if course.is_timed() and level.name ~= "emberwake:descent" then
    draw_clock(style, course, progress, dragon)
  end
end
