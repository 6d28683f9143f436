-- Turns device events, which arrive by the frame, into actions, which are read by the tick.
local bindings = require "alula.input.bindings"

---@class alula.Controls
---@field device alula.Device what the player last touched
---@field private held table<string|integer, table<string, number>> by device, or by pad
---@field private taps table<alula.Device, table<string, integer>> presses that no tick has had yet
---@field private travel table<string, number> mouse motion that no tick has had yet
local Controls = {}
Controls.__index = Controls

local OTHER_AXIS = { leftx = "lefty", lefty = "leftx", rightx = "righty", righty = "rightx" }
local NO_AXES = {}

---@return alula.Controls
function Controls.new()
  local controls = setmetatable({ device = "keys", held = { keys = {}, mouse = {} } }, Controls)
  controls:discard_pending()
  return controls
end

---Forgets presses and motion that no tick has had, so that they do not land after a pause.
function Controls:discard_pending()
  self.taps, self.travel = { keys = {}, mouse = {}, pad = {} }, {}
end

---@param device alula.Device
---@param control string
---@private
function Controls:tap(device, control)
  self.taps[device][control] = (self.taps[device][control] or 0) + 1
  self.device = device
end

---@param event alula.DeviceEvent
function Controls:receive(event)
  local control, value = event.control, event.value
  if event.type == "control" then
    local source = event.device == "pad" and event.pad or event.device
    self.held[source] = self.held[source] or {}
    local before, direction = self.held[source][control] or 0, value < 0 and -1 or 1
    self.held[source][control] = value
    if value * direction >= bindings.DOWN_AT and before * direction < bindings.DOWN_AT then
      self:tap(event.device, value < 0 and "-" .. control or control)
    end
  elseif event.type == "motion" and value ~= 0 then
    self.travel[control] = (self.travel[control] or 0) + value
    if math.abs(value) > 2 then self.device = "mouse" end
    if control == "wheel" then self:tap("mouse", value < 0 and "-wheel" or "wheel") end
  elseif event.type == "pad_removed" then
    self.held[event.pad] = nil
  elseif event.type == "focus_lost" then
    self.held = { keys = {}, mouse = {} }
    self:discard_pending()
  end
end

---For the engine's own keys, which act between ticks.
---@param action alula.Action
---@return boolean pressed
function Controls:take_press(action)
  for _, binding in ipairs(action.bindings) do
    if self.taps[binding.device][binding.control] then
      self.taps[binding.device][binding.control] = nil
      return true
    end
  end
  return false
end

---The dead zone is round, so that it keeps a stick's direction.
---@param axes table<string, number>
---@param control string
---@param dead_zone number
---@return number
local function pad_value(axes, control, dead_zone)
  local value, other = axes[control] or 0, axes[OTHER_AXIS[control]] or 0
  local reach = math.sqrt(value * value + other * other)
  if reach <= dead_zone then return 0 end
  return value / reach * (math.min(reach, 1) - dead_zone) / (1 - dead_zone)
end

---@param binding alula.Binding
---@param dead_zone number
---@return number
---@private
function Controls:value_of(binding, dead_zone)
  if binding.device ~= "pad" then return self.held[binding.device][binding.control] or 0 end
  local furthest = 0
  for source, axes in pairs(self.held) do
    local value =
      pad_value(type(source) == "number" and axes or NO_AXES, binding.control, dead_zone)
    if math.abs(value) > math.abs(furthest) then furthest = value end
  end
  return furthest
end

---@param action alula.Action
---@param dead_zone number
---@param share number how much of the pending mouse motion belongs to this tick
---@return number value
---@return boolean pressed
---@return number travel
function Controls:read(action, dead_zone, share)
  local highest, lowest, pressed, travel = 0, 0, false, 0
  for _, binding in ipairs(action.bindings) do
    local taps, control = self.taps[binding.device], binding.control
    local value = self:value_of(binding, action.dead_zone or dead_zone)
    if next(taps) then
      local direction = taps[control] and 1 or taps["-" .. control] and -1
      pressed = pressed or direction ~= nil
      -- A tap that was over before the tick still counts for one.
      if direction and value == 0 and not OTHER_AXIS[control] then value = direction end
    end
    highest, lowest =
      math.max(highest, value * binding.sign), math.min(lowest, value * binding.sign)
    if binding.device == "mouse" then
      travel = travel + (self.travel[control] or 0) * share * binding.sign
    end
  end
  return highest + lowest, pressed, travel
end

---Uses up what one tick has read. A frame's mouse motion is spread evenly over its ticks.
---@param ticks_left integer in this frame, this one included
function Controls:end_tick(ticks_left)
  for _, taps in pairs(self.taps) do
    for control, count in pairs(taps) do
      taps[control] = count > 1 and count - 1 or nil
    end
  end
  for control, travel in pairs(self.travel) do
    self.travel[control] = ticks_left > 1 and travel * (1 - 1 / ticks_left) or nil
  end
end

return Controls
