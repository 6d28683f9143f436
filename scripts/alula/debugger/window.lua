-- Keeps the game's window alive while the debugger has the game stopped.
local audio = require "alula.native.audio"
local devices = require "alula.native.devices"
local display = require "alula.native.display"
local intents = require "alula.ui.intents"
local screen = require "alula.app.screen"
local system = require "alula.native.system"

---@class alula.StoppedWindow
---@field private session alula.Session
---@field private events alula.DeviceEvent[] that the game must still hear of
---@field private painted_at number
---@field private is_held boolean
local Window = {}
Window.__index = Window

local SECONDS_BETWEEN_PAINTS = 0.5

local KEPT = { focus_lost = true, pad_removed = true, joystick_added = true }

---@param session alula.Session
---@return alula.StoppedWindow
function Window.new(session)
  return setmetatable({ session = session, events = {}, painted_at = 0, is_held = false }, Window)
end

---@return boolean
---@private
function Window:is_open()
  return not self.session.request.headless and display.info() ~= nil
end

---Call it often during a stop.
---@return boolean is_closed by the player, or by a signal
function Window:attend()
  if not self.is_held then
    self.is_held = true
    audio.pause(true)
    if self:is_open() then devices.capture_mouse(false) end
  end
  local is_closed = false
  for _, event in ipairs(devices.poll()) do
    is_closed = is_closed or event.type == "quit"
    local is_release = event.type == "control" and event.value == 0
    if is_release or KEPT[event.type] then table.insert(self.events, event) end
  end
  if self:is_open() and system.now() - self.painted_at > SECONDS_BETWEEN_PAINTS then
    display.render()
    display.present()
    self.painted_at = system.now()
  end
  return is_closed
end

---Draws the simulation as it is now. Call it only between two ticks.
function Window:redraw()
  if not self:is_open() then return end
  self.session.loop.alpha, self.painted_at = 1, 0
  screen.compose(self.session.loop, 0)
end

---Call it when the game runs freely again.
function Window:release()
  if not self.is_held then return end
  local events = self.events
  self.is_held, self.events = false, {}
  self.session.loop:receive_all(events)
  if self:is_open() then devices.capture_mouse(intents.shown == nil) end
end

return Window
