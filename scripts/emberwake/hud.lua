local controls = require "controls"
local course = require "course"
local dragon = require "dragon"
local draw_aim = require "hud.aim"
local draw_gauges = require "hud.gauges"
local draw_keys = require "kit_menus:keys"
local draw_marker = require "hud.marker"
local game = require "alula.game"
local graphics = require "alula.graphics"
local guide = require "guide"
local input = require "alula.input"
local keys_now = require "hud.keys"
local level = require "alula.level"
local sequence = require "alula.sequence"
local style = require "hud.style"
local text = require "alula.text"

local TITLE_SECONDS, NEWS_SECONDS, BANNER_Y = 4.5, 3, 124

---@type {text: string?, time: number}
local news = game.level_state("news", { time = 0 })

for _, event in ipairs {
  "found",
  "woke",
  "felled",
  "seated",
  "lit",
  "returned",
  "torn",
  "challenge_lost",
  "challenge_won",
  "fled",
  "cornered",
  "would_end",
} do
  game.on(event, function()
    news.text, news.time = "news." .. event, game.time
  end)
end

---@param key string
---@param values table
local function draw_prompt(key, values)
  local up = controls.climb_sign()
  values.aim = style.both_ways "aim_left"
  values.climb = input.label("pitch", up)
  values.dive = input.label("pitch", up > 0 and -1 or 1)
  style.prompt(key, values)
end

game.on("draw", function(alpha)
  if not dragon.body or dragon.is_held or course.state.outcome or sequence.view(alpha) then
    return
  end
  local width, height = graphics.size()
  local guidance = guide.current()
  draw_gauges()
  draw_aim(alpha)
  draw_keys(style, keys_now(), width / 2, height - 19 - 23 * text.scale())
  if guidance then draw_marker(guidance) end
  local advice = guidance and guidance.advice or not guidance and guide.warning()
  if advice then draw_prompt(advice, guidance and guidance.values or {}) end
  if news.text then
    style.banner(text.get(news.text), BANNER_Y, 28, game.time - news.time, NEWS_SECONDS)
  elseif level.time < TITLE_SECONDS then
    style.banner(level.title_of(level.name or ""), BANNER_Y, 46, level.time or 0, TITLE_SECONDS)
  end
end)
