-- Puts a frame together: what the packs draw, with overlays and problems on top.
local audio = require "alula.native.audio"
local display = require "alula.native.display"
local draw_problems = require "alula.app.problem_banner"
local game_icon = require "alula.packs.game_icon"
local icon = require "alula.native.icon"
local panels = require "alula.ui.panels"
local preferences = require "alula.saves.preferences"
local system = require "alula.native.system"
local text = require "alula.text.strings"
local themes = require "alula.ui.themes"
local watchdog = require "alula.native.watchdog"

local screen = {}

local SIZE = { 1280, 720 }

local clock, last_frame = 0, system.now()

---Sets the window's title and icon. A damaged icon is left to `alula check` to report.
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
  local size = request.size or SIZE
  local opened, problem = display.open {
    title = game and game.manifest.title or "Alula",
    width = size[1],
    height = size[2],
    offscreen = request.headless,
  }
  if not request.headless then screen.name_window(game) end
  return opened, problem
end

---Shows a bar during any long load. Nothing knows how long a script will take, so it fills ever
---more slowly.
---@param request alula.Request
function screen.show_progress_of_loads(request)
  local size = request.size or SIZE
  watchdog.on_progress(function(seconds)
    if seconds > 0.5 then display.show_progress(seconds / (seconds + 2), size[1], size[2]) end
  end)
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

---@param loop alula.Loop
local function draw_overlays(loop)
  panels.hidden = false
  loop:notify("draw")
  if panels.cue() then loop.sim:fire_drawing("menu", panels.cue()) end
  draw_problems(loop.sim.code.problems.list)
end

---Each player's view is drawn by itself, as if it were the whole screen. Only the first is given
---the frame's seconds, so that effects advance once a frame.
---@param loop alula.Loop
---@param seconds number
local function draw_views(loop, seconds)
  local sim = loop.sim
  local host, views = sim.host, sim.state.views
  if views == 1 or loop.shows_one_view then
    host.viewer = math.min(host.watched, views)
    sim:draw(loop.alpha, seconds)
  else
    for view = 1, views do
      host.viewer, panels.view = view, view
      display.draw_into(view, views)
      sim:draw(loop.alpha, view == 1 and seconds or 0)
    end
    display.draw_into(0)
  end
  host.viewer, panels.view = 1, nil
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
  themes.apply(loop.sim.code)
  loop.sim.host.seats.open_to, loop.shows_one_view = nil, false
  loop:notify("before_draw")
  draw_views(loop, seconds)
  screen.report_problems(loop.sim)
  local drawn, problem = pcall(draw_overlays, loop)
  -- Most likely a pack has filled the draw list.
  if not drawn then loop.sim.code.problems:say(tostring(problem)) end
end

return screen
