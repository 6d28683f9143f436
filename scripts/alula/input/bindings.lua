-- Reads the controls that an action is bound to, and names them for prompts.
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

---@class alula.Action
---@field bindings alula.Binding[]
---@field dead_zone? number in place of the player's

local DEVICES = { "keys", "mouse", "pad" }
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

local LABELS = {
  mouse = {
    left = "Left click",
    right = "Right click",
    middle = "Middle click",
    x = "Mouse",
    y = "Mouse",
    wheel = "Wheel",
  },
  pad = {
    leftx = "Left stick",
    lefty = "Left stick",
    rightx = "Right stick",
    righty = "Right stick",
    leftstick = "L3",
    rightstick = "R3",
    leftshoulder = "LB",
    rightshoulder = "RB",
    lefttrigger = "LT",
    righttrigger = "RT",
    dpup = "D-pad up",
    dpdown = "D-pad down",
    dpleft = "D-pad left",
    dpright = "D-pad right",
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
  optional = { dead_zone = "number", keys = "strings", mouse = "strings", pad = "strings" },
}

---@param definition any
---@param what string
---@return alula.Action
function bindings.read(definition, what)
  local options = check.options(definition, ACTION, what)
  if options.dead_zone and (options.dead_zone < 0 or options.dead_zone > 0.95) then
    check.fail("%s: dead_zone must be from 0 to 0.95, not %s", what, options.dead_zone)
  end
  local action = { bindings = {}, dead_zone = options.dead_zone }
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
  return controls[device][simplify(control)] == control
end

local ARROWS = { leftx = { " ←", " →" }, lefty = { " ↑", " ↓" } }
ARROWS.rightx, ARROWS.righty = ARROWS.leftx, ARROWS.lefty

---@param binding alula.Binding
---@param direction? number which way a stick is pushed
---@return string
function bindings.label_of(binding, direction)
  local control = binding.control
  if binding.device == "keys" then return devices.key_label(control) end
  local arrow = direction and ARROWS[control] and ARROWS[control][direction < 0 and 1 or 2] or ""
  return (LABELS[binding.device][control] or control:gsub("^.", string.upper)) .. arrow
end

---Names the action's first control on the device in the player's hands, or else on any.
---@param action alula.Action
---@param device alula.Device
---@param sign number which direction of an axis
---@return string
function bindings.label(action, device, sign)
  local best, best_score = nil, -1
  for _, binding in ipairs(action.bindings) do
    local in_hand = (binding.device == "pad") == (device == "pad")
    local score = (in_hand and 4 or 0)
      + (binding.device == device and 2 or 0)
      + (binding.sign * sign > 0 and 1 or 0)
    if score > best_score then
      best, best_score = binding, score
    end
  end
  return best and bindings.label_of(best) or "(unbound)"
end

return bindings
