-- Turns device events, which arrive by the frame, into actions, which are read by the tick.
local Joysticks = require "alula.input.joysticks"
local Seats = require "alula.input.seats"
local bindings = require "alula.input.bindings"

---"keys", "mouse", or the id of a pad or a joystick.
---@alias alula.Source string|integer

---@class alula.Controls
---@field in_hand alula.InHand
---@field joysticks alula.Joysticks
---@field seats alula.Seats
---@field private held table<alula.Source, table<string, number>>
---@field private pads table<integer, true>
---@field private taps table<alula.Source, table<string, integer>> presses that no tick has had
---@field private travel table<string, number> mouse motion that no tick has had yet
local Controls = {}
Controls.__index = Controls

Controls.JOYSTICK_DEAD_ZONE = 0.04

local OTHER_AXIS = { leftx = "lefty", lefty = "leftx", rightx = "righty", righty = "rightx" }
local NOTHING = {}

---@return alula.Controls
function Controls.new()
  local controls =
    { in_hand = { device = "keys" }, joysticks = Joysticks.new(), held = {}, pads = {} }
  controls.seats = Seats.new()
  setmetatable(controls, Controls):discard_pending()
  return controls
end

---Forgets presses and motion that no tick has had, so that they do not land after a pause.
function Controls:discard_pending()
  self.taps, self.travel = {}, {}
end

---@param event alula.DeviceEvent
---@return alula.Source
local function source_of(event)
  return (event.device == "pad" or event.device == "joystick") and event.pad or event.device
end

---@param event alula.DeviceEvent from the device that the player is now using
function Controls:take_in_hand(event)
  local in_hand = self.in_hand
  in_hand.device = event.device
  if event.device == "pad" or event.device == "joystick" then in_hand.id = event.pad end
  if event.device == "pad" then in_hand.family = event.model end
end

---@param event alula.DeviceEvent
---@param name string
---@private
function Controls:tap(event, name)
  local source = source_of(event)
  self.taps[source] = self.taps[source] or {}
  self.taps[source][name] = (self.taps[source][name] or 0) + 1
  self:take_in_hand(event)
end

---@param event alula.DeviceEvent
---@private
function Controls:hold(event)
  local control, value = event.control, event.value
  local source = source_of(event)
  if event.device == "pad" then self.pads[event.pad] = true end
  self.held[source] = self.held[source] or {}
  local before, direction = self.held[source][control], value < 0 and -1 or 1
  self.held[source][control] = value
  if Joysticks.is_axis(event) then
    -- Its first value only says where it was left.
    if not before then return end
    if (before < 0) ~= (value < 0) then
      self:tap(event, (value < 0 and "lever-" or "lever") .. control)
    end
  end
  if value * direction >= bindings.DOWN_AT and (before or 0) * direction < bindings.DOWN_AT then
    self:tap(event, value < 0 and "-" .. control or control)
  end
end

---@param event alula.DeviceEvent
function Controls:receive(event)
  local control, value = event.control, event.value
  self.joysticks:receive(event)
  if event.type == "control" then
    self:hold(event)
  elseif event.type == "motion" and value ~= 0 then
    self.travel[control] = (self.travel[control] or 0) + value
    if math.abs(value) > 2 then self:take_in_hand(event) end
    if control == "wheel" then self:tap(event, value < 0 and "-wheel" or "wheel") end
  elseif event.type == "pad_removed" then
    self.held[event.pad], self.pads[event.pad] = nil, nil
  elseif event.type == "focus_lost" then
    for source, values in pairs(self.held) do
      for name in pairs(values) do
        -- A throttle stays where it is.
        if not (self.joysticks:name_of(source) and name:find("^axis")) then values[name] = nil end
      end
    end
    self:discard_pending()
  end
end

---For the engine's own keys, which act between ticks.
---@param action alula.Action
---@return boolean pressed
function Controls:take_press(action)
  for _, binding in ipairs(action.bindings) do
    for source, taps in pairs(self.taps) do
      if taps[binding.control] and binding.device == (self.pads[source] and "pad" or source) then
        taps[binding.control] = nil
        return true
      end
    end
  end
  return false
end

---Where a control is, with no dead zone.
---@param source? alula.Source
---@param control string
---@return number? value nil until it has moved
function Controls:position(source, control)
  return (self.held[source] or NOTHING)[control]
end

---The dead zone is round, so that it keeps a stick's direction.
---@param value number
---@param across number the stick's other axis
---@param dead_zone number
---@return number
local function past_dead_zone(value, across, dead_zone)
  local reach = math.sqrt(value * value + across * across)
  if reach <= dead_zone then return 0 end
  return value / reach * (math.min(reach, 1) - dead_zone) / (1 - dead_zone)
end

---A tap that was over before the tick still counts for one.
---@param source alula.Source
---@param binding alula.Binding
---@param value number
---@return number value with the binding's sign
---@return boolean pressed
---@private
function Controls:with_taps(source, binding, value)
  local taps, control = self.taps[source] or NOTHING, binding.control
  local direction = next(taps) and (taps[control] and 1 or taps["-" .. control] and -1)
  if direction and value == 0 and not (OTHER_AXIS[control] or Joysticks.is_axis(binding)) then
    value = direction
  end
  return value * binding.sign, direction ~= nil
end

---@param binding alula.Binding
---@param dead_zone number
---@param player integer
---@return number value of the player's pad that is pushed furthest
---@return boolean pressed
---@private
function Controls:read_pads(binding, dead_zone, player)
  local furthest, pressed, control = 0, false, binding.control
  for id in pairs(self.pads) do
    if self.seats:owner(id) == player then
      local axes = self.held[id]
      local held = past_dead_zone(axes[control] or 0, axes[OTHER_AXIS[control]] or 0, dead_zone)
      local value, tapped = self:with_taps(id, binding, held)
      if math.abs(value) > math.abs(furthest) then furthest = value end
      pressed = pressed or tapped
    end
  end
  return furthest, pressed
end

---A throttle or pedals that nobody joined with go with whoever's bindings name them.
---@param binding alula.Binding
---@param dead_zone number
---@param player integer
---@return number value
---@return boolean pressed
---@private
function Controls:read_joystick(binding, dead_zone, player)
  local seat, control = self.seats[2] and self.seats[player], binding.control
  local source = self.joysticks:find(binding.model) ---@type alula.Source?
  if seat and not binding.model then source = seat.device == "joystick" and seat.source or nil end
  if not source or (self.seats:owner(source) or player) ~= player then return 0, false end
  local value = self:position(source, control)
  if value and binding.lever then
    local tap = (binding.sign < 0 and "lever-" or "lever") .. control
    local pressed = (self.taps[source] or NOTHING)[tap] ~= nil
    return past_dead_zone((1 + value * binding.sign) / 2, 0, dead_zone), pressed
  end
  return self:with_taps(source, binding, past_dead_zone(value or 0, 0, dead_zone))
end

---@param action alula.Action
---@param dead_zone number the player's, for pads
---@param share number how much of the pending mouse motion belongs to this tick
---@param player? integer default 1
---@return number value
---@return boolean pressed
---@return number travel
function Controls:read(action, dead_zone, share, player)
  player = player or 1
  local highest, lowest, pressed, travel = 0, 0, false, 0
  for _, binding in ipairs(action.bindings) do
    local device, value, tapped = binding.device, 0, false
    if device == "pad" then
      value, tapped = self:read_pads(binding, action.dead_zone or dead_zone, player)
    elseif device == "joystick" then
      local zone = action.joystick_dead_zone or action.dead_zone or Controls.JOYSTICK_DEAD_ZONE
      value, tapped = self:read_joystick(binding, zone, player)
    elseif self.seats:owner(device) == player then
      value, tapped = self:with_taps(device, binding, self:position(device, binding.control) or 0)
      local moved = device == "mouse" and self.travel[binding.control] or 0
      travel = travel + moved * share * binding.sign
    end
    highest, lowest, pressed = math.max(highest, value), math.min(lowest, value), pressed or tapped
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
