-- The crosshair, and the marks on what can be locked on to or grabbed.
local dragon = require "dragon"
local draw_keys = require "kit_menus:keys"
local game = require "alula.game"
local graphics = require "alula.graphics"
local input = require "alula.input"
local shaping = require "shaping"
local style = require "hud.style"
local targeting = require "targeting"

---@param alpha number
local function draw_lock(alpha)
  local target = dragon.target or targeting.best()
  if not target or target.removed then return end
  local x, y, ahead = graphics.project((target:pose(alpha)))
  if ahead <= 0 then return end
  local size = dragon.target and 40 or 54
  graphics.rectangle {
    x = x - size / 2,
    y = y - size / 2,
    width = size,
    height = size,
    angle = math.pi / 4,
    border = dragon.target and 3 or 1.5,
    radius = 4,
    color = dragon.target and style.ACCENT or style.DIM,
  }
  if not dragon.target then
    draw_keys(style, { { cap = input.label "lock", use = "hud.lock" } }, x, y + 64)
  end
end

---@param x number
---@param y number
local function draw_crosshair(x, y)
  graphics.circle { x = x, y = y, radius = 4.5, color = "#1a123080" }
  graphics.circle { x = x, y = y, radius = 2.5, color = style.PALE }
  if dragon.stone and not dragon.stone.removed then
    local tool, corner = shaping.tool()
    draw_keys(style, { { cap = style.both_ways "aim_left", use = "tool." .. tool } }, x, y + 64)
    if corner then
      local line = { corner - { 0, 30, 0 }, corner + { 0, 30, 0 } }
      graphics.line(line, { color = style.ACCENT, through_walls = true })
    end
  elseif shaping.aimed_at() then
    draw_keys(style, { { cap = input.label "use", use = "hud.grab" } }, x, y + 64)
  end
end

---@param alpha number
return function(alpha)
  local width, height = graphics.size()
  draw_lock(alpha)
  if game.lookup("mode", dragon.mode).view == "shoulder" then
    draw_crosshair(width / 2, height / 2)
  end
end
