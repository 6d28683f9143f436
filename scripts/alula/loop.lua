-- Turns frames of any length into ticks of one length, and pauses.
local Controls = require "alula.input.controls"
local Simulation = require "alula.sim.simulation"
local bindings = require "alula.input.bindings"
local intents = require "alula.ui.intents"
local preferences = require "alula.saves.preferences"

---@class alula.Loop
---@field sim alula.Simulation
---@field controls alula.Controls
---@field paused boolean by the player
---@field pace number the designer's: 0 holds the game, and 0.25 is slow motion
---@field alpha number how far the present lies past the last tick, in ticks
---@field closed boolean
---@field overrides alula.Overrides what the next tick will run under
---@field overlays fun()[] draw over the game, in order
---@field interceptors (fun(event: alula.DeviceEvent): boolean?)[] take events from menus and game
---@field run_tick fun(frame: alula.InputFrame)
local Loop = {}
Loop.__index = Loop

-- Time beyond this is dropped. Catching up would make the next frame longer still.
local LONGEST_FRAME = 0.1

local PAUSE = bindings.read({ keys = { "escape", "pause" }, pad = "start" }, "pause")

---@param sim alula.Simulation
---@return alula.Loop
function Loop.new(sim)
  local loop = { sim = sim, controls = Controls.new(), paused = false, alpha = 0, closed = false }
  loop.pace, loop.overrides, loop.overlays, loop.interceptors = 1, sim.state.overrides, {}, {}
  function loop.run_tick(frame)
    sim:tick(frame)
  end
  return setmetatable(loop, Loop)
end

---@param paused boolean
function Loop:pause(paused)
  self.paused = paused
  self.controls:discard_pending()
end

---@param event alula.DeviceEvent
function Loop:receive(event)
  local taken
  for _, intercept in ipairs(self.interceptors) do
    taken = taken or intercept(event)
  end
  if taken then event.value = 0 end
  -- What a menu takes still reaches the game as a release, so that nothing stays held.
  local used = math.abs(event.value or 0) >= bindings.DOWN_AT
  if intents.receive(event) then
    if used then self.controls.device = event.device end
    event.value = 0
  end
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

---Runs one tick on what the player is doing.
---@param ticks_left? integer in this frame, this one included
function Loop:step(ticks_left)
  local sim = self.sim
  local frame = self.controls:sample(sim, ticks_left or 1)
  frame.events, sim.outbox = sim.outbox, nil
  if self.overrides ~= sim.state.overrides then frame.overrides = self.overrides end
  self.run_tick(frame)
end

---@param seconds number since the last frame
---@return number seconds of play that have passed
function Loop:advance(seconds)
  if self.paused then return 0 end
  if self.pace == 0 then
    self.controls:discard_pending()
    return 0
  end
  local speed = self.pace * preferences.get(self.sim.user, "game_speed") / 100
  seconds = math.min(seconds, LONGEST_FRAME) * speed
  -- The margin keeps a frame of exactly two ticks from rounding down to one.
  local due = self.alpha + seconds / Simulation.DT
  local ticks = math.floor(due + 1e-9)
  self.alpha = math.max(0, due - ticks)
  for ticks_left = ticks, 1, -1 do
    if self:is_over() then break end
    self:step(ticks_left)
  end
  return seconds
end

return Loop
