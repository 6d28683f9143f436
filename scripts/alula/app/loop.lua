-- Turns frames of any length into ticks of one length, and pauses.
local Controls = require "alula.input.controls"
local Joysticks = require "alula.input.joysticks"
local Simulation = require "alula.sim.simulation"
local actions = require "alula.sim.actions"
local bindings = require "alula.input.bindings"
local intents = require "alula.ui.intents"
local preferences = require "alula.saves.preferences"

---How menus, tools, recorders and the like take part in the loop. Every function is optional.
---Extensions are drawn in the order in which they were added, and offered events from the top down.
---@class alula.LoopExtension
---@field take_event? fun(event: alula.DeviceEvent): boolean? true keeps it from those below
---@field before_tick? fun(frame: alula.InputFrame): alula.InputFrame? may give another input
---@field after_tick? fun(frame: alula.InputFrame)
---@field before_frame? fun() before its ticks, even if there are none
---@field before_draw? fun() before the packs draw
---@field draw? fun() over the game
---@field reloaded? fun(names: string[]) with the files that have run again
---@field changed? fun() a tool has changed the state between two ticks
---@field ended? fun() the run is over, and is about to be saved

---@class alula.Loop
---@field sim alula.Simulation
---@field controls alula.Controls
---@field paused boolean by the player
---@field pace number the designer's: 0 holds the game, and 0.25 is slow motion
---@field alpha number how far the present lies past the last tick, in ticks
---@field closed boolean
---@field overrides alula.Overrides what the next tick will run under
---@field shows_one_view? boolean a tool needs the whole window for the player that it follows
---@field private extensions alula.LoopExtension[] from the bottom one to the top
local Loop = {}
Loop.__index = Loop

-- Time beyond this is dropped. Catching up would make the next frame longer still.
local LONGEST_FRAME = 0.1

local PAUSE = bindings.read({ keys = { "escape", "pause" }, pad = "start" }, "pause")

---@param sim alula.Simulation
---@param controls? alula.Controls those of the game before, which know what is plugged in
---@return alula.Loop
function Loop.new(sim, controls)
  controls = controls or Controls.new()
  sim.host.in_hand, sim.host.seats = controls.in_hand, controls.seats
  local loop = { sim = sim, controls = controls, paused = false, alpha = 0, closed = false }
  loop.pace, loop.overrides, loop.extensions = 1, sim.state.overrides, {}
  return setmetatable(loop, Loop)
end

---@param extension alula.LoopExtension
---@param is_first? boolean it goes below all that are there
function Loop:extend(extension, is_first)
  table.insert(self.extensions, is_first and 1 or #self.extensions + 1, extension)
end

---Calls one function of every extension that has it.
---@param name "before_frame"|"after_tick"|"before_draw"|"draw"|"reloaded"|"changed"|"ended"
---@param ... any
function Loop:notify(name, ...)
  for _, extension in ipairs(self.extensions) do
    if extension[name] then extension[name](...) end
  end
end

---@param paused boolean
function Loop:pause(paused)
  self.paused = paused
  self.controls:discard_pending()
end

---@param event alula.DeviceEvent
function Loop:receive(event)
  local taken
  for i = #self.extensions, 1, -1 do
    local take_event = self.extensions[i].take_event
    taken = taken or take_event and take_event(event)
  end
  -- What a tool or a menu takes still reaches the game as a release, so that nothing stays held.
  -- A joystick's axis is left as it is, since a throttle does not spring back.
  local releases = event.type ~= "joystick_added" and not Joysticks.is_axis(event)
  if taken and releases then event.value = 0 end
  if intents.receive(event) and releases then
    if math.abs(event.value or 0) >= bindings.DOWN_AT then self.controls:take_in_hand(event) end
    event.value = 0
  end
  self.controls:receive(event)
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
  local frame = actions.sample(sim, self.controls, ticks_left or 1)
  frame.events = sim.host:take_sent()
  if self.overrides ~= sim.state.overrides then frame.overrides = self.overrides end
  for _, extension in ipairs(self.extensions) do
    frame = extension.before_tick and extension.before_tick(frame) or frame
  end
  sim:tick(frame)
  self:notify("after_tick", frame)
end

---@param seconds number since the last frame
---@return number seconds of play that have passed
function Loop:advance(seconds)
  self:notify("before_frame")
  if self.paused then return 0 end
  if self.pace == 0 then
    self.controls:discard_pending()
    return 0
  end
  local speed = self.pace * preferences.get(self.sim.host.user, "game_speed") / 100
  seconds = math.min(seconds, LONGEST_FRAME) * speed
  -- The margin keeps a frame of exactly two ticks from rounding down to one.
  local due = self.alpha + seconds / Simulation.DT
  local ticks = math.floor(due + 1e-9)
  self.alpha = math.max(0, due - ticks)
  for ticks_left = ticks, 1, -1 do
    if self:is_over() or self.pace == 0 then break end
    self:step(ticks_left)
  end
  return seconds
end

return Loop
