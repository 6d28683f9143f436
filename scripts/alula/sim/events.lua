-- Events and timers.
local check = require "alula.base.check"
local guard = require "alula.script.guard"
local plain = require "alula.base.plain"
local program = require "alula.script.program"
local system = require "alula.native.system"
local timers = require "alula.sim.timers"

local events = {}

events.TICKS_PER_SECOND = 120

---The engine's own events. Those of packs are named "pack:event".
events.BUILT_IN =
  { tick = true, draw = true, level_start = true, level_end = true, pause_menu = true, menu = true }

local NO_HANDLERS, MOST_TIMERS = {}, 10000

---Calls a handler, and charges its time to the file that declared it.
---@param sim alula.Simulation
---@param entry alula.Entry
---@param placement? alula.Entry of the object that a kind's function is called for
---@param fn function
---@param ... any
function events.call(sim, entry, placement, fn, ...)
  local began = sim.host.profile and not sim.host.quiet and system.now()
  guard.call_for(sim.code, placement, fn, ...)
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
    events.call(sim, handlers[i], nil, handlers[i].value, ...)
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
  if state.timers.count >= MOST_TIMERS then
    check.fail("game.after: %d timers are already waiting", MOST_TIMERS)
  end
  -- The margin keeps 0.1 s at 12 ticks, whichever way the product rounds.
  local due = state.ticks + math.max(1, math.ceil(seconds * events.TICKS_PER_SECOND - 1e-6))
  local timer = { id = sim:new_id(), due = due, event = event, data = data }
  timer.in_level = state.level ~= nil
  timers.add(state.timers, timer)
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
function events.cancel_all(sim, is_cancelled)
  for _, timer in pairs(sim.state.timers.by_id) do
    if is_cancelled(timer) then timers.remove(sim.state.timers, timer) end
  end
end

---@param sim alula.Simulation
function events.run_timers(sim)
  local waiting = sim.state.timers
  if not waiting.by_due[sim.state.ticks] then return end
  for _, timer in ipairs(timers.due_at(waiting, sim.state.ticks)) do
    -- An earlier one's handler may have cancelled it.
    if waiting.by_id[timer.id] then
      timers.remove(waiting, timer)
      events.emit(sim, timer.event, timer.data)
    end
  end
end

return events
