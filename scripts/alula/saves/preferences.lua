-- The settings that every game has, and whether a value suits a setting.
local order = require "alula.base.order"

local preferences = {}

---@class alula.SettingSpec
---@field default number|boolean|string
---@field min? number
---@field max? number
---@field step? number
---@field unit? string
---@field choices? string[]
---@field tab? string

---@param default number
---@return alula.SettingSpec
local function volume(default)
  return { default = default, min = 0, max = 100, step = 5, unit = "%", tab = "sound" }
end

---In the order that the menu shows them.
---@type {[1]: string, [2]: alula.SettingSpec}[]
preferences.LIST = {
  { "language", { default = "en", tab = "game" } },
  { "text_size", { default = 100, min = 80, max = 160, step = 10, unit = "%", tab = "game" } },
  { "game_speed", { default = 100, min = 40, max = 100, step = 10, unit = "%", tab = "game" } },
  { "dead_zone", { default = 20, min = 0, max = 60, step = 2, unit = "%", tab = "controls" } },
  { "rumble", { default = 100, min = 0, max = 100, step = 10, unit = "%", tab = "controls" } },
  { "fullscreen", { default = false, tab = "picture" } },
  { "vsync", { default = true, tab = "picture" } },
  {
    "quality",
    { default = "auto", choices = { "auto", "low", "medium", "high" }, tab = "picture" },
  },
  {
    "render_scale",
    { default = "auto", choices = { "auto", "100%", "85%", "70%", "50%" }, tab = "picture" },
  },
  { "master", volume(80) },
  { "music", volume(100) },
  { "effects", volume(100) },
  { "ambience", volume(100) },
}

---@type table<string, alula.SettingSpec> by full name
preferences.SPECS = {}
for _, listed in ipairs(preferences.LIST) do
  preferences.SPECS["alula:" .. listed[1]] = listed[2]
end

---@param spec alula.SettingSpec
---@param value any
---@return string? wanted what it must be, if it does not suit
function preferences.check(spec, value)
  if spec.choices then
    for _, choice in ipairs(spec.choices) do
      if value == choice then return end
    end
    return 'one of "' .. table.concat(spec.choices, '", "') .. '"'
  end
  local kind, low, high = type(spec.default), spec.min or -1e9, spec.max or 1e9
  if kind == "number" and not (type(value) == kind and value >= low and value <= high) then
    return ("a number from %s to %s"):format(low, high)
  end
  if type(value) ~= kind then return kind == "boolean" and "true or false" or "a string" end
end

---@param user alula.User
---@param name string one of the engine's, such as "quality"
---@return any
function preferences.get(user, name)
  local spec, value = preferences.SPECS["alula:" .. name], user.settings.values["alula:" .. name]
  if value == nil or preferences.check(spec, value) then return spec.default end
  return value
end

---@param user alula.User
---@param spec_of fun(name: string): alula.SettingSpec?, string? or else, a complaint about the name
function preferences.report_invalid(user, spec_of)
  for name, value in order.pairs(user.settings.values) do
    local spec, complaint = spec_of(name)
    local wanted = spec and preferences.check(spec, value)
    complaint = wanted and ("%s must be %s; its default is used"):format(name, wanted) or complaint
    if complaint then user:notify(user.settings_store:place_of(name) .. ": " .. complaint) end
  end
end

return preferences
