-- Names controls for prompts, as they are marked on the device in the player's hands.
local devices = require "alula.native.devices"

local labels = {}

---@class alula.InHand
---@field device alula.Device what the player last touched
---@field id? integer of the last pad or joystick that they touched
---@field family? string of the last pad: "xbox", "playstation" or "nintendo"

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

-- SDL names a Nintendo pad's face buttons by their letters, so those need no entry.
local FAMILIES = {
  playstation = {
    a = "Cross",
    b = "Circle",
    x = "Square",
    y = "Triangle",
    back = "Share",
    start = "Options",
    guide = "PS",
    leftshoulder = "L1",
    rightshoulder = "R1",
    lefttrigger = "L2",
    righttrigger = "R2",
  },
  nintendo = {
    back = "Minus",
    start = "Plus",
    guide = "Home",
    leftshoulder = "L",
    rightshoulder = "R",
    lefttrigger = "ZL",
    righttrigger = "ZR",
    leftstick = "Left stick press",
    rightstick = "Right stick press",
  },
}

local ARROWS = { leftx = { " ←", " →" }, lefty = { " ↑", " ↓" } }
ARROWS.rightx, ARROWS.righty = ARROWS.leftx, ARROWS.lefty

---@param binding alula.Binding
---@param in_hand alula.InHand
---@param direction? number which way a stick is pushed
---@return string
function labels.of_binding(binding, in_hand, direction)
  local device, control = binding.device, binding.control
  if device == "keys" then return devices.key_label(control) end
  if device == "joystick" then
    local kind, number, way = control:match("^(%a+)(%d+)(%a*)$")
    local side = direction
      and kind == "axis"
      and not binding.lever
      and (direction < 0 and "−" or "+")
    local label = (binding.lever and "lever" or kind):gsub("^.", string.upper) .. " " .. number
    return label .. (side and " " .. side or way ~= "" and " " .. way or "")
  end
  local arrow = direction and ARROWS[control] and ARROWS[control][direction < 0 and 1 or 2] or ""
  local family = device == "pad" and FAMILIES[in_hand.family] or {}
  return (family[control] or LABELS[device][control] or control:gsub("^.", string.upper)) .. arrow
end

---The keys and the mouse are used together.
---@type table<alula.Device, alula.Device>
labels.GROUP = { keys = "keys", mouse = "keys", pad = "pad", joystick = "joystick" }

---Names the action's first control on the device in the player's hands, or else on any.
---@param action alula.Action
---@param in_hand alula.InHand
---@param sign number which direction of an axis
---@return string
function labels.of_action(action, in_hand, sign)
  local best, best_score = nil, -1
  for _, binding in ipairs(action.bindings) do
    local score = (labels.GROUP[binding.device] == labels.GROUP[in_hand.device] and 4 or 0)
      + (binding.device == in_hand.device and 2 or 0)
      + (binding.sign * sign > 0 and 1 or 0)
    if score > best_score then
      best, best_score = binding, score
    end
  end
  return best and labels.of_binding(best, in_hand) or "(unbound)"
end

return labels
