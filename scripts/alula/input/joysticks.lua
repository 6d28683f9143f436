-- Flight sticks, throttles and pedals: how their controls are written, and which one is meant.
local check = require "alula.base.check"

---@class alula.Joysticks
---@field private plugged {id: integer, name: string, is_stick: boolean}[] in the order they came
local Joysticks = {}
Joysticks.__index = Joysticks

local MOST = { axis = 32, lever = 32, button = 256, hat = 8 }
local WAYS = { up = true, down = true, left = true, right = true }

---Reads text such as "-axis2", "hat1up" or "lever3 on Saitek Throttle".
---@param text string
---@param what string
---@return alula.Binding
function Joysticks.read(text, what)
  local control, model = text:match("^(.-)%s+on%s+(.-)%s*$")
  local simple = (control or text):lower():gsub("[%s_]", "")
  local sign, kind, number, way = simple:match("^([+-]?)(%a+)([1-9]%d*)(%a*)$")
  local has_way = kind == "hat" and WAYS[way] or kind ~= "hat" and way == ""
  if not (MOST[kind] and tonumber(number) <= MOST[kind]) or not has_way then
    local examples = "axis1, lever3, button1 or hat1up"
    check.fail("%s: there is no joystick control '%s'; write one such as %s", what, text, examples)
  end
  return {
    device = "joystick",
    control = (kind == "lever" and "axis" or kind) .. number .. way,
    sign = sign == "-" and -1 or 1,
    lever = kind == "lever" or nil,
    model = model,
  }
end

---@param event alula.DeviceEvent|alula.Binding
---@return boolean
function Joysticks.is_axis(event)
  return event.device == "joystick" and event.control:sub(1, 4) == "axis"
end

---@return alula.Joysticks
function Joysticks.new()
  return setmetatable({ plugged = {} }, Joysticks)
end

---A binding that names no joystick reads the first that looks like a stick.
---@param name? string
---@return integer? id
function Joysticks:find(name)
  for _, joystick in ipairs(self.plugged) do
    if joystick.name == name or (not name and joystick.is_stick) then return joystick.id end
  end
end

---@param id alula.Source
---@return string? name
function Joysticks:name_of(id)
  for _, joystick in ipairs(self.plugged) do
    if joystick.id == id then return joystick.name end
  end
end

---@param event alula.DeviceEvent
function Joysticks:receive(event)
  if event.type == "joystick_added" and not self:name_of(event.pad) then
    local model = event.model:match("^%s*(%S.-)%s*$") or "Joystick"
    local name, count = model, 1
    while self:find(name) do
      count = count + 1
      name = ("%s #%d"):format(model, count)
    end
    table.insert(self.plugged, { id = event.pad, name = name, is_stick = event.value == 1 })
  elseif event.type == "pad_removed" then
    for i, joystick in ipairs(self.plugged) do
      if joystick.id == event.pad then table.remove(self.plugged, i) end
    end
  end
end

return Joysticks
