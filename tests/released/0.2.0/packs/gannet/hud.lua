-- The kit's HUD, with a gunsight, three bars, and the score of a fight.
local game = require "alula.game"
local graphics = require "alula.graphics"
local guns = require "guns"
local level = require "alula.level"
local menus = require "menus"
local new_hud = require "kit_menus:hud"
local racing = require "racing"
local raid = require "kinds.raid"
local sequence = require "alula.sequence"
local text = require "alula.text"

local course, style = racing.course, menus.style

local BAR, DANGER = 130, "#ff6048"

new_hud(game, style, course, racing.records, {
  keys = { "throttle", "fire", "roll", "view" },
  score = function(plane)
    local fight = level.all("raid")[1]
    if fight then
      local lives =
        style.words("hud.lives", { count = math.ceil(raid.lives * course.players.people() - 0.01) })
      return math.max(1, raid.wave) .. " / " .. #fight.options.waves, lives
    end
    local duel = level.all("duel")[1]
    if duel then return plane.downs .. " / " .. duel.options.downs, style.words "hud.downs" end
  end,
})

---@param row integer from the bottom
---@param key string
---@param share number
---@param color alula.Color
local function draw_bar(row, key, share, color)
  local scale, _, height = text.scale(), graphics.size()
  local x, y = style.MARGIN, height - 100 - 26 * scale * row
  style.backing(x - 8, y - 4, (BAR + 86) * scale, 26 * scale)
  style.write(style.words(key), { x = x, y = y, size = 14, bold = true })
  local bar = {
    x = x + 66 * scale,
    y = y + 4 * scale,
    width = BAR * scale,
    height = 10 * scale,
    color = "#ffffff30",
  }
  graphics.rectangle(bar)
  bar.width, bar.color = BAR * scale * math.max(0, math.min(1, share)), color
  graphics.rectangle(bar)
end

---@param plane gannet.Plane
---@param alpha number
local function draw_sight(plane, alpha)
  local position, rotation = plane.body:pose(alpha)
  local x, y, ahead = graphics.project(position + rotation:rotate { 0, 0, -250 })
  if ahead <= 0 then return end
  local has_struck = level.time - plane.struck_at < 0.12
  graphics.circle {
    x = x,
    y = y,
    radius = 15,
    border = has_struck and 6 or 1.5,
    color = has_struck and DANGER or "#fff8e8b0",
  }
  graphics.circle { x = x, y = y, radius = 2, color = style.PALE }
  local aim, miss = guns.best_aim(plane)
  if not aim or miss > 0.5 then return end
  x, y = graphics.project(position + aim * 250)
  graphics.rectangle {
    x = x - 6,
    y = y - 6,
    width = 12,
    height = 12,
    angle = math.pi / 4,
    border = 2.5,
    color = style.ACCENT,
  }
end

---@param plane gannet.Plane
local function mark_foes(plane)
  for _, foe in ipairs(level.all("gate")[1] and {} or guns.targets(plane)) do
    local x, y, ahead = graphics.project(foe.position)
    if ahead > 90 then
      graphics.segment({ x - 7, y - 22, x, y - 14 }, { color = DANGER, width = 3 })
      graphics.segment({ x + 7, y - 22, x, y - 14 }, { color = DANGER, width = 3 })
    end
  end
end

game.on("draw", function(alpha)
  local plane = course.players.shown() --[[@as gannet.Plane?]]
  if not plane or course.is_over() or sequence.view(1) then return end
  local width, height = graphics.size()
  local hurt = 1 - 3 * (level.time - plane.hurt_at)
  if hurt > 0 then
    graphics.rectangle {
      x = -40,
      y = -40,
      width = width + 80,
      height = height + 80,
      border = 70,
      blur = 90,
      color = { 0.9, 0.15, 0.1, 0.6 * hurt },
    }
  end
  if plane.collider then draw_sight(plane, alpha) end
  mark_foes(plane)
  draw_bar(
    3,
    plane.is_skimming and "hud.skimming" or "hud.boost",
    plane.boost,
    plane.is_skimming and "#ffffff" or "#6fd0ff"
  )
  draw_bar(
    2,
    plane.is_jammed and "hud.jammed" or "hud.heat",
    plane.heat,
    plane.is_jammed and DANGER or style.ACCENT
  )
  draw_bar(1, "hud.hull", plane.health, plane.health < 0.4 and DANGER or "#9fe080")
end)

game.on("wave", function(wave)
  local is_last = wave.number == #level.all("raid")[1].options.waves
  local key = is_last and level.all("raid")[1].options.airship and "say.airship"
    or is_last and "say.last_wave"
    or "say.wave"
  menus.dialogue.say { speaker = "keeper", text = key, values = { count = wave.count } }
end)
