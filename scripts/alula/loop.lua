-- Turns frames of any length into ticks of one length, and pauses.
local Controls = require "alula.input.controls"
local Simulation = require "alula.sim.simulation"
local bindings = require "alula.input.bindings"
local definitions = require "alula.script.definitions"

---@class alula.Loop
---@field sim alula.Simulation
---@field controls alula.Controls
---@field paused boolean
---@field alpha number how far the present lies past the last tick, in ticks
---@field private closed boolean
local Loop = {}
Loop.__index = Loop

-- Time beyond this is dropped. Catching up would make the next frame longer still.
local LONGEST_FRAME = 0.1

Loop.PAUSE = bindings.read({ keys = { "escape", "pause" }, pad = "start" }, "pause")
Loop.QUIT = bindings.read({ keys = "q", pad = "back" }, "quit")

---@param sim alula.Simulation
---@return alula.Loop
function Loop.new(sim)
  local loop = { sim = sim, controls = Controls.new(), paused = false, alpha = 0, closed = false }
  return setmetatable(loop, Loop)
end

---@param event alula.DeviceEvent
function Loop:receive(event)
  self.controls:receive(event)
  self.sim.device = self.controls.device
  if event.type == "quit" or (self.paused and self.controls:take_press(Loop.QUIT)) then
    self.closed = true
  elseif self.controls:take_press(Loop.PAUSE) then
    self.paused = not self.paused
    self.controls:discard_pending()
  end
end

---@param events alula.DeviceEvent[]
function Loop:receive_all(events)
  for _, event in ipairs(events) do
    self:receive(event)
  end
end

---@return boolean
function Loop:is_over()
  return self.closed or self.sim.state.quitting == true
end

---@param seconds number since the last frame
---@return number seconds of play that have passed
function Loop:advance(seconds)
  if self.paused then return 0 end
  seconds = math.min(seconds, LONGEST_FRAME)
  -- The margin keeps a frame of exactly two ticks from rounding down to one.
  local due = self.alpha + seconds / Simulation.DT
  local ticks = math.floor(due + 1e-9)
  self.alpha = math.max(0, due - ticks)
  for ticks_left = ticks, 1, -1 do
    if self:is_over() then break end
    local actions = definitions.registry(self.sim:index(), "action")
    self.sim:tick(self.controls:sample(actions, ticks_left))
  end
  return seconds
end

return Loop
