local controls = require "controls"
local course = require "course"
local dragon = require "dragon"
local draw_aim = require "hud.aim"
local draw_gauges = require "hud.gauges"
local draw_marker = require "hud.marker"
local draw_results = require "hud.results"
local game = require "alula.game"
local graphics = require "alula.graphics"
local guide = require "guide"
local input = require "alula.input"
local keys = require "hud.keys"
local level = require "alula.level"
local style = require "hud.style"
local text = require "alula.text"

local TITLE_SECONDS, NEWS_SECONDS, BANNER_Y = 4.5, 3, 124

---@type {text: string?, time: number}
local news = game.state("news", { time = 0 })

for _, event in ipairs { "found", "woke", "felled", "seated", "lit", "returned", "would_end" } do
  game.on(event, function()
    news.text, news.time = "news." .. event, game.time
  end)
end

game.on("level_start", function()
  news.text = nil
end)

---@param key string
---@param values table
local function draw_prompt(key, values)
  local width, height = graphics.size()
  local up = controls.climb_sign()
  values.steer, values.aim = style.steering(), style.both_ways "aim_left"
  values.climb = input.label("pitch", up)
  values.dive = input.label("pitch", up > 0 and -1 or 1)
  local y = height - 52 - 23 * text.scale()
  style.plate(text.get(key, values), { x = width / 2, y = y, size = 20, width = width - 160 })
end

game.on("draw", function(alpha)
  if not dragon.body then return end
  if course.state.outcome then return draw_results(course.state.outcome) end
  local width, height = graphics.size()
  local guidance = guide.current()
  draw_gauges()
  draw_aim(alpha)
  keys.draw_row(keys.current(), width / 2, height - 21 - 23 * text.scale())
  if guidance then draw_marker(guidance) end
  if guidance and guidance.advice then draw_prompt(guidance.advice, guidance.values or {}) end
  if news.text then
    style.banner(text.get(news.text), BANNER_Y, 28, game.time - news.time, NEWS_SECONDS)
  elseif level.time < TITLE_SECONDS then
    style.banner(level.title_of(level.name or ""), BANNER_Y, 46, level.time or 0, TITLE_SECONDS)
  end
end)
