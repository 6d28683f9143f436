-- Events and timers.
local check = require "alula.base.check"
local guard = require "alula.script.guard"
local plain = require "alula.base.plain"
local program = require "alula.script.program"
local system = require "alula.native.system"

local events = {}

events.TICKS_PER_SECOND = 120

---The engine's own events. Those of packs are named "pack:event".
events.BUILT_IN =
  { tick = true, draw = true, level_start = true, level_end = true, pause_menu = true, menu = true }

---@class alula.Timer
---@field id integer
---@field due integer the tick
---@field event string
---@field data any
---@field in_level boolean it ends with the level

local NO_HANDLERS, MOST_TIMERS = {}, 10000

---Calls a handler, and charges its time to the file that declared it.
---@param sim alula.Simulation
---@param entry alula.Entry
---@param fn function
---@param ... any
function events.call(sim, entry, fn, ...)
  local began = sim.host.profile and not sim.host.quiet and system.now()
  guard.call(sim.code, fn, ...)
  if began and sim.host.profile then
    sim.host.profile:add(entry.file, sim.drawing, system.now() - began)
  end
end

---@param sim alula.Simulation
---@param event string
---@param ... any
function events.fire(sim, event, ...)
  local handlers = sim.code:index().handlers[event] or NO_HANDLERS
  for i = 1, #handlers do
    events.call(sim, handlers[i], handlers[i].value, ...)
  end
end

---Other packs hear a copy of the data, so they cannot change the sender's tables.
---@param sim alula.Simulation
---@param event string
---@param data any
function events.emit(sim, event, data)
  if sim.host.on_event then sim.host.on_event(event, data) end
  local sender = event:match("^[^:]*")
  for _, handler in ipairs(sim.code:index().handlers[event] or NO_HANDLERS) do
    if handler.pack.id == sender then
      guard.call(sim.code, handler.value, data)
    else
      guard.call(sim.code, handler.value, plain.copy(data))
    end
  end
end

---@param sim alula.Simulation
---@param seconds number
---@param event string
---@param data any
---@return integer id
local function schedule(sim, seconds, event, data)
  local state = sim.state
  if #state.timers >= MOST_TIMERS then
    check.fail("game.after: %d timers are already waiting", MOST_TIMERS)
  end
  -- The margin keeps 0.1 s at 12 ticks, whichever way the product rounds.
  local due = state.ticks + math.max(1, math.ceil(seconds * events.TICKS_PER_SECOND - 1e-6))
  local at = #state.timers + 1
  while at > 1 and state.timers[at - 1].due > due do
    at = at - 1
  end
  local timer = { id = sim:new_id(), due = due, event = event, data = data }
  timer.in_level = state.level ~= nil
  table.insert(state.timers, at, timer)
  return timer.id
end

---A timer set at the top level of a file is set once, however often the file reloads.
---@param sim alula.Simulation
---@param seconds number
---@param event string
---@param data any
---@return integer id
function events.after(sim, seconds, event, data)
  if not sim.code.loading then return schedule(sim, seconds, event, data) end
  local notes, key =
    sim:notes_of(sim.code.loading.name), program.key_in(sim.code.loading, "timer " .. event)
  notes[key] = notes[key] or schedule(sim, seconds, event, data)
  return notes[key]
end

---@param sim alula.Simulation
---@param is_cancelled fun(timer: alula.Timer): boolean
function events.cancel(sim, is_cancelled)
  local timers = sim.state.timers
  for i = #timers, 1, -1 do
    if is_cancelled(timers[i]) then table.remove(timers, i) end
  end
end

---@param sim alula.Simulation
function events.run_timers(sim)
  local timers = sim.state.timers
  while timers[1] and timers[1].due <= sim.state.ticks do
    local timer = table.remove(timers, 1)
    events.emit(sim, timer.event, timer.data)
  end
end

return events
