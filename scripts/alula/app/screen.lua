-- Puts a frame together: what the packs draw, with overlays and problems on top.
local audio = require "alula.native.audio"
local display = require "alula.native.display"
local graphics = require "alula.graphics"
local game_icon = require "alula.packs.game_icon"
local icon = require "alula.native.icon"
local panels = require "alula.ui.panels"
local preferences = require "alula.saves.preferences"
local system = require "alula.native.system"
local text = require "alula.text.strings"

local screen = {}

local MARGIN, PADDING, MOST_PROBLEMS_SHOWN = 16, 14, 3

local clock, last_frame = 0, system.now()

---A damaged icon is left to `alula check` to report.
---@param game? alula.Pack
function screen.name_window(game)
  if not display.info() then return end
  display.set { title = game and game.manifest.title or "Alula" }
  local image, name = game_icon(game)
  if image then icon.show(image, name) end
end

---@param request alula.Request
---@param game? alula.Pack
---@return true? opened
---@return string? problem
function screen.open(request, game)
  local size = request.size or { 1280, 720 }
  local opened, problem = display.open {
    title = game and game.manifest.title or "Alula",
    width = size[1],
    height = size[2],
    offscreen = request.headless,
  }
  if not request.headless then screen.name_window(game) end
  return opened, problem
end

---@param user alula.User
---@param request alula.Request
function screen.apply_preferences(user, request)
  panels.scale = preferences.get(user, "text_size") / 100
  for _, group in ipairs { "master", "music", "effects", "ambience" } do
    audio.set_volume(group, preferences.get(user, group) / 100)
  end
  local info = display.info()
  if not info then return end
  local quality = request.quality or preferences.get(user, "quality")
  -- A single screenshot can afford any preset.
  if quality == "auto" then quality = info.software and not request.headless and "low" or "high" end
  display.set { quality = quality }
  if request.headless then return end
  display.set {
    vsync = preferences.get(user, "vsync"),
    fullscreen = preferences.get(user, "fullscreen"),
  }
end

---Adds damaged textures, fonts, shaders, models and sounds to the problems.
---@param sim alula.Simulation
function screen.report_problems(sim)
  for _, messages in ipairs { display.problems(), audio.problems() } do
    for _, message in ipairs(messages) do
      sim.code.problems:say(message)
    end
  end
end

---@param problem alula.Problem
---@param y number
---@return number height
local function draw_problem(problem, y)
  local width = math.min(graphics.size() - 2 * MARGIN, 860)
  local headline = { x = MARGIN + PADDING, y = y + PADDING, size = 18, bold = true }
  headline.width, headline.color = width - 2 * PADDING, "#ffd9d2"
  local _, headline_height = graphics.measure(problem.headline, headline)
  local stack = table.concat(problem.details, "\n", 1, math.min(#problem.details, 6))
  local details = { x = headline.x, y = headline.y + headline_height + 4, size = 15 }
  details.width, details.color = headline.width, "#d8c8d0"
  local height = headline_height + 2 * PADDING
  if stack ~= "" then height = height + select(2, graphics.measure(stack, details)) + 4 end

  graphics.rectangle {
    x = MARGIN,
    y = y,
    width = width,
    height = height,
    color = "#2a0c16ee",
    radius = 6,
  }
  graphics.rectangle { x = MARGIN, y = y, width = 5, height = height, color = "#ff6a55", radius = 2 }
  graphics.text(problem.headline, headline)
  graphics.text(stack, details)
  return height
end

---@param problems alula.Problem[]
local function draw_problems(problems)
  local y = MARGIN
  for i = 1, math.min(#problems, MOST_PROBLEMS_SHOWN) do
    y = y + draw_problem(problems[i], y) + 8
  end
  if #problems > MOST_PROBLEMS_SHOWN then
    local more = ("and %d more on standard error"):format(#problems - MOST_PROBLEMS_SHOWN)
    graphics.text(more, { x = MARGIN, y = y, size = 16, shadow = true })
  end
end

---@param loop alula.Loop
local function draw_overlays(loop)
  panels.hidden = false
  loop:notify("draw")
  if panels.cue() then loop.sim:fire_drawing("menu", panels.cue()) end
  draw_problems(loop.sim.code.problems.list)
end

---Fills the draw list. It needs no display.
---@param loop alula.Loop
---@param seconds number of play since the last frame
function screen.compose(loop, seconds)
  clock = clock + seconds
  display.begin_frame(clock)
  local now = system.now()
  panels.begin_frame(now - last_frame)
  panels.words = { on = text.engine(loop.sim, "on"), off = text.engine(loop.sim, "off") }
  last_frame = now
  loop.sim:draw(loop.alpha, seconds)
  screen.report_problems(loop.sim)
  local drawn, problem = pcall(draw_overlays, loop)
  -- Most likely a pack has filled the draw list.
  if not drawn then loop.sim.code.problems:say(tostring(problem)) end
end

return screen
