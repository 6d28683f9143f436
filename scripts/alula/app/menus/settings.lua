-- The settings menu: the engine's own, and those that packs declare.
local bindings_tab = require "alula.app.menus.bindings_tab"
local preferences = require "alula.saves.preferences"
local system = require "alula.native.system"
local text = require "alula.text.strings"
local ui = require "alula.ui"

local TABS = { "game", "controls", "bindings", "picture", "sound" }

-- A dragged slider changes every frame.
local SECONDS_BEFORE_SAVING = 0.3

---@class alula.Setting
---@field name string
---@field spec alula.SettingSpec
---@field labels? string[] of its choices

---@param sim alula.Simulation
---@return table<string, alula.Setting[]> by tab
local function list_settings(sim)
  local by_tab = { game = {}, controls = {}, picture = {}, sound = {} }
  ---@param name string
  ---@param spec alula.SettingSpec
  local function add(name, spec)
    local setting = { name = name, spec = spec, labels = spec.choices and {} }
    for i, choice in ipairs(spec.choices or {}) do
      setting.labels[i] = name == "alula:language" and text.language_name(sim, choice)
        or text.label(sim, "choice", name:match("^[^:]*:") .. choice)
    end
    table.insert(by_tab[spec.tab], setting)
  end
  for _, listed in ipairs(preferences.LIST) do
    local name, spec = "alula:" .. listed[1], listed[2]
    if name == "alula:language" then
      spec = { default = spec.default, tab = spec.tab, choices = text.languages(sim) }
    end
    add(name, spec)
  end
  local tunables = sim.code:registry("tunable")
  for _, name in ipairs(tunables.names) do
    if tunables.entries[name].value.tab then add(name, tunables.entries[name].value) end
  end
  return by_tab
end

---@param list string[]
---@param wanted string
---@return integer
local function place_in(list, wanted)
  for i, item in ipairs(list) do
    if item == wanted then return i end
  end
  return 1
end

---@param setting alula.Setting
---@param label string
---@param value any
---@return any value
---@return boolean changed
local function row(setting, label, value)
  local spec, labels = setting.spec, setting.labels
  if value == nil or preferences.check(spec, value) then value = spec.default end
  if labels then
    local chosen, changed = ui.choice(label, labels[place_in(spec.choices, value)], labels)
    return spec.choices[place_in(labels, chosen)], changed
  end
  if type(value) == "boolean" then return ui.toggle(label, value) end
  return ui.slider(
    label,
    value,
    { min = spec.min, max = spec.max, step = spec.step, unit = spec.unit }
  )
end

---@param session alula.Session
---@param settings alula.Setting[]
---@return boolean changed
local function rows(session, settings)
  local values, any_changed = session.user.settings.values, false
  for _, setting in ipairs(settings) do
    local name = setting.name
    local value, changed = row(setting, text.label(session.sim, "setting", name), values[name])
    if changed then
      any_changed, values[name] = true, value
      if value == setting.spec.default then values[name] = nil end
    end
  end
  if not ui.button(session:text("restore_defaults")) then return any_changed end
  for _, setting in ipairs(settings) do
    values[setting.name] = nil
  end
  return true
end

---@param session alula.Session
---@return alula.Menu
return function(session)
  local user, tab, by_tab, binding_rows =
    session.user, 1, list_settings(session.sim), bindings_tab(session)
  local changed_at ---@type number?

  return function()
    local changed, closed, labels = false, false, {}
    for i, name in ipairs(TABS) do
      labels[i] = session:text("tab." .. name)
    end
    local options = {
      id = "alula:settings",
      title = session:text("settings"),
      width = 660,
      y = 40,
      max_height = 640,
      size = 18,
      modal = true,
    }
    local dismissed = ui.panel(options, function()
      tab = place_in(labels, ui.tabs(labels, labels[tab]))
      if user.read_only or (user.settings_store and user.settings_store.fault) then
        ui.label(session:text("not_saving"), { dim = true })
      end
      changed = TABS[tab] == "bindings" and binding_rows()
        or by_tab[TABS[tab]] and rows(session, by_tab[TABS[tab]])
      closed = ui.button(session:text("back"))
    end)
    closed = closed or dismissed
    if changed then
      session:apply_settings()
      changed_at, by_tab = system.now(), list_settings(session.sim)
      user.settings_unsaved = true
    end
    if changed_at and (closed or system.now() > changed_at + SECONDS_BEFORE_SAVING) then
      changed_at = nil
      user:save_settings()
    end
    return closed
  end
end
