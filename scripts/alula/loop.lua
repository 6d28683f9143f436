-- Turns frames of any length into ticks of one length, and pauses.
local Controls = require "alula.input.controls"
local Simulation = require "alula.sim.simulation"
local bindings = require "alula.input.bindings"
local definitions = require "alula.script.definitions"
local intents = require "alula.ui.intents"

---@class alula.Loop
---@field sim alula.Simulation
---@field controls alula.Controls
---@field paused boolean
---@field alpha number how far the present lies past the last tick, in ticks
---@field closed boolean
local Loop = {}
Loop.__index = Loop

-- Time beyond this is dropped. Catching up would make the next frame longer still.
local LONGEST_FRAME = 0.1

local PAUSE = bindings.read({ keys = { "escape", "pause" }, pad = "start" }, "pause")

---@param sim alula.Simulation
---@return alula.Loop
function Loop.new(sim)
  local loop = { sim = sim, controls = Controls.new(), paused = false, alpha = 0, closed = false }
  return setmetatable(loop, Loop)
end

---@param paused boolean
function Loop:pause(paused)
  self.paused = paused
  self.controls:discard_pending()
end

---@param event alula.DeviceEvent
function Loop:receive(event)
  -- What a menu takes still reaches the game as a release, so that nothing stays held.
  if intents.receive(event) then event.value = 0 end
  self.controls:receive(event)
  self.sim.device = self.controls.device
  if event.type == "quit" then self.closed = true end
  if self.controls:take_press(PAUSE) then self:pause(not self.paused) end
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
    local frame = self.controls:sample(actions, ticks_left)
    frame.events, self.sim.outbox = self.sim.outbox, nil
    self.sim:tick(frame)
  end
  return seconds
end

return Loop
