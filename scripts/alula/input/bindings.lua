-- Reads the controls that an action is bound to.
local Joysticks = require "alula.input.joysticks"
local check = require "alula.base.check"
local devices = require "alula.native.devices"
local order = require "alula.base.order"

local bindings = {}

---An axis counts as down from this far.
bindings.DOWN_AT = 0.5

---@class alula.Binding
---@field device alula.Device
---@field control string as the devices name it
---@field sign 1|-1
---@field lever? true a joystick's axis is read from 0 to 1, and a minus swaps its ends
---@field model? string the joystick's name

---@class alula.Action
---@field bindings alula.Binding[]
---@field dead_zone? number in place of the player's
---@field joystick_dead_zone? number

local DEVICES = { "keys", "mouse", "pad", "joystick" }
local NOUNS = { keys = "key", mouse = "mouse control", pad = "pad control" }

local ALIASES = {
  keys = {
    enter = "Return",
    esc = "Escape",
    shift = "Left Shift",
    lshift = "Left Shift",
    rshift = "Right Shift",
    ctrl = "Left Ctrl",
    lctrl = "Left Ctrl",
    rctrl = "Right Ctrl",
    alt = "Left Alt",
    lalt = "Left Alt",
    ralt = "Right Alt",
  },
}

---"Left Shift", "left_shift" and "LEFTSHIFT" are one key.
---@param name string
---@return string
local function simplify(name)
  return (name:lower():gsub("[%s_]", ""))
end

---@type table<alula.Device, table<string, string>>
local controls = {}
for _, device in ipairs(DEVICES) do
  controls[device] = ALIASES[device] or {}
  for _, control in ipairs(devices.controls(device)) do
    controls[device][simplify(control)] = control
  end
end

---@param device alula.Device
---@param text string a leading minus reverses it
---@param what string
---@return alula.Binding
local function read_binding(device, text, what)
  if device == "joystick" then return Joysticks.read(text, what) end
  local name = simplify(text)
  local reversed = name:match("^%-(.+)$")
  name = reversed or name:match("^%+(.+)$") or name
  local control = controls[device][name]
  if not control then
    local hint = check.suggest(name, order.keys(controls[device]))
    check.fail("%s: there is no %s '%s'%s", what, NOUNS[device], text, hint)
  end
  return { device = device, control = control, sign = reversed and -1 or 1 }
end

local ACTION = {
  optional = {
    dead_zone = "number",
    keys = "strings",
    mouse = "strings",
    pad = "strings",
    joystick = "strings",
    joystick_dead_zone = "number",
  },
  ranges = { dead_zone = { 0, 0.95 }, joystick_dead_zone = { 0, 0.95 } },
}

---@param definition any
---@param what string
---@return alula.Action
function bindings.read(definition, what)
  local options = check.options(definition, ACTION, what)
  local action = {
    bindings = {},
    dead_zone = options.dead_zone,
    joystick_dead_zone = options.joystick_dead_zone,
  }
  for _, device in ipairs(DEVICES) do
    for _, text in ipairs(options[device] or {}) do
      table.insert(action.bindings, read_binding(device, text, what))
    end
  end
  return action
end

---@param device alula.Device
---@param control string
---@return boolean whether a binding can name it
function bindings.is_control(device, control)
  return device == "joystick" or controls[device][simplify(control)] == control
end

---The text that a script would write for it.
---@param binding alula.Binding
---@return string
function bindings.text_of(binding)
  local control = binding.lever and binding.control:gsub("axis", "lever") or binding.control
  return (binding.sign < 0 and "-" or "")
    .. control
    .. (binding.model and " on " .. binding.model or "")
end

return bindings
