-- A game's theme, which every panel takes, the engine's own menus included.
local check = require "alula.base.check"
local graphics = require "alula.graphics"
local theme = require "alula.ui.theme"

local themes = {}

local COLORS = {
  panel = "#171029",
  edge = "#00000000",
  shade = "#0c0a2070",
  well = "#ffffff1c",
  focus = "#ffffff22",
  text = "#fff6ea",
  dim = "#c9bdd6",
  accent = "#ffb45e",
  on_accent = "#2a1608",
}

local THEME = {
  options = {
    radius = 10,
    row_radius = 6,
    padding = 14,
    row_height = 1.9,
    gap = 2,
    spacing = 0,
    align = "left",
    marker = "bar",
  },
  optional = { font = "any", title_font = "any", on_focus = "string" },
  choices = { align = { "left", "center" }, marker = { "bar", "diamond", "none" } },
  ranges = {
    radius = { 0, 40 },
    row_radius = { 0, 40 },
    padding = { 0, 60 },
    row_height = { 1.3, 4 },
    gap = { 0, 30 },
    spacing = { -0.1, 0.5 },
  },
}
for name, color in pairs(COLORS) do
  THEME.options[name] = color
end

---A bad value is refused here, since it would otherwise take the menus away.
---@param value any
---@param what string
---@return alula.Theme
function themes.read(value, what)
  local read = check.options(value, THEME, what)
  read.on_focus = read.on_focus or read.text
  for name, color in pairs(read) do
    local is_color = COLORS[name] or name == "on_focus"
    if is_color and not (color:find("^#%x+$") and (#color == 7 or #color == 9)) then
      check.fail('%s: %s must be "#rrggbb" or "#rrggbbaa", not %q', what, name, color)
    end
  end
  graphics.measure("", { font = read.font })
  graphics.measure("", { font = read.title_font })
  return read
end

local DEFAULT = themes.read({}, "the default theme")

---@param chosen alula.Theme
local function use(chosen)
  theme.font, theme.title_font = nil, nil
  for key, value in pairs(chosen) do
    theme[key] = value
  end
end

use(DEFAULT)

---Uses the theme that was defined last.
---@param code alula.Code
function themes.apply(code)
  local registry = code:registry("theme")
  local last = registry.entries[registry.names[#registry.names]]
  use(last and last.value or DEFAULT)
end

return themes
