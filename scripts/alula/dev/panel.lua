-- The designer's panel, and its tabs for time and the profile.
local Console = require "alula.dev.console"
local Profile = require "alula.dev.profile"
local Retrace = require "alula.replay.retrace"
local display = require "alula.native.display"
local feel_tab = require "alula.dev.feel_tab"
local ui = require "alula.ui"

local TABS = { "Tune", "Feel", "Time", "State", "Profile", "Console" }
local MOST_FILES = 10

---@param tools alula.Tools
local function time_rows(tools)
  local history, now = tools.history, tools.session.sim.state.ticks
  local options = { min = history:first(), max = history.head, step = 30 }
  options.text = now < history.head and ("%.2f s back"):format((history.head - now) / 120) or "now"
  local tick, moved = ui.slider("Timeline", now, options)
  if moved then tools:go_to(tick) end
  if select(2, ui.toggle("Hold  (F7)", tools.held)) then tools:toggle_hold() end
  tools.holds_on_error = ui.toggle("Hold on an error", tools.holds_on_error)
  if ui.button("Step one tick  (F8)") then tools:step() end
  if ui.button("Back two seconds  (F9)") then tools:rewind() end
  local pin = ("Pin and retrace the last %d s  (F10)"):format(Retrace.SECONDS)
  if select(2, ui.toggle(pin, tools.retrace ~= nil)) then tools:toggle_pin() end
  if select(2, ui.toggle("Slow motion  (F11)", tools.slow)) then tools:toggle_slow() end
  if select(2, ui.toggle("Free camera  (F6)", tools.camera ~= nil)) then tools:toggle_camera() end
  if select(2, ui.toggle("Colliders and tracks  (F3)", tools.shows_physics)) then
    tools:toggle_physics()
  end
  local sim = tools.session.sim
  if sim.state.views > 1 then
    local look = { min = 1, max = sim.state.views, step = 1 }
    sim.host.watched = ui.slider("Follow the player", sim.host.watched, look)
  end
  local ends, changed = ui.toggle("Let the level end", not tools.session.designing)
  if changed then
    tools.session.designing = not ends
    tools.session:apply_settings()
  end
  if ui.button("Copy the player's pose  (F4)") then tools:copy_body() end
  if ui.button("Copy the crosshair's pose  (F5)") then tools:copy_crosshair() end
  ui.label("Click an object to see the line that placed it.", { dim = true })
end

---@param title string
---@param costs alula.Cost[]
local function cost_rows(title, costs)
  ui.label(title, { bold = true })
  for i = 1, math.min(#costs, MOST_FILES) do
    ui.label(costs[i].name, { value = ("%.2f ms"):format(costs[i].ms), dim = true })
  end
end

---@param profile alula.Profile
local function profile_rows(profile)
  ui.label("Frame", { value = ("%.1f ms"):format(profile.frame_ms), bold = true })
  ui.label(
    "Draw calls",
    { value = tostring(display.info() and display.stats().draw_calls or 0), dim = true }
  )
  ui.label("Lua memory", { value = ("%.1f MB"):format(collectgarbage("count") / 1024), dim = true })
  cost_rows("By system", profile.systems)
  cost_rows("By pack", profile.packs)
  cost_rows("By file", profile.files)
end

---@param tools alula.Tools
---@return fun() draw
return function(tools)
  local session, tab = tools.session, TABS[1]
  local sim, feel_rows = session.sim, feel_tab(session, tools.history)
  local console = Console.new(sim, session:working_pack().id, function()
    tools.history:add_keyframe()
    session.loop:notify("changed")
  end)
  local profile = Profile.new()
  sim.host.profile = profile
  return function()
    local dismissed = ui.panel(
      { id = "alula:tools", x = 12, y = 12, width = 440, size = 14, max_height = 670 },
      function()
        tab = ui.tabs(TABS, tab)
        if tab == "Tune" then tools.sliders:rows() end
        if tab == "Feel" then feel_rows() end
        if tab == "Time" then time_rows(tools) end
        if tab == "State" then tools.state_tab:rows() end
        if tab == "Profile" then profile_rows(profile) end
        if tab == "Console" then
          console:rows()
        else
          console:leave()
        end
      end
    )
    if dismissed then tools:toggle_panel() end
  end
end
