-- Finds where a step backwards ends, by running earlier ticks again and watching their lines.
local data_watch = require "alula.debugger.data_watch"

local search = {}

---A moment in the run. Counting one line's own runs, rather than all lines, keeps it the same
---whether or not a script's caches are warm.
---@class alula.Moment
---@field tick integer
---@field errors integer raised earlier in the tick; `count` starts again at each
---@field file? string none for an error, or for the end of the tick
---@field line? integer
---@field count? integer
---@field is_error? boolean

---A place to stop, and what the editor is told.
---@class alula.Finding
---@field moment? alula.Moment none for the first line of the tick
---@field tick integer
---@field reason string
---@field description? string
---@field breakpoint? alula.Breakpoint

---Watches a stretch of ticks, and remembers the last place in it to stop.
---@class alula.Searcher
---@field traces "marked"|"all"
---@field found? alula.Finding
---@field begin fun() a stretch
---@field line fun(event: alula.LineEvent)
---@field error fun(moment: alula.Moment)
---@field finish fun(event: alula.LineEvent?, is_error: boolean?) at a line, an error or the end of a tick

---@return alula.Searcher searcher for the line before, stepping over calls
function search.for_step()
  local latest, outermost = {}, nil ---@type table<integer, alula.Moment>, alula.Moment?
  local deepest, searcher = 0, { traces = "all" }
  function searcher.begin()
    latest, deepest, outermost = {}, 0, nil
  end
  function searcher.line(event)
    for depth = event.depth + 1, deepest do
      latest[depth] = nil
    end
    deepest = event.depth
    if not event.is_resumed then latest[deepest] = event:moment() end
    outermost = latest[1] or outermost
  end
  function searcher.error() end
  function searcher.finish(event, is_error)
    local moment = outermost
    -- From an error, the line before is the one that raised it.
    for depth = 1, event and event.depth or is_error and deepest or 0 do
      moment = latest[depth] or moment
    end
    searcher.found = moment and { moment = moment, tick = moment.tick, reason = "step" }
  end
  return searcher
end

---@param debugger alula.Debugger
---@return alula.Searcher searcher for the last breakpoint, error, or change to watched data
function search.for_breakpoint(debugger)
  local sim, data = debugger.sim, debugger.breakpoints.data
  local previous ---@type alula.Moment?
  local searcher = { traces = data[1] and "all" or "marked" }
  function searcher.begin()
    previous = nil
    data_watch.reset(sim, data)
  end

  ---The line that made a change is the one before that at which it is seen.
  ---@param event? alula.LineEvent
  function searcher.finish(event)
    for _, breakpoint in ipairs(data) do
      local change = data_watch.change(sim, breakpoint)
      if change and debugger:holds(breakpoint, event) then
        local moment = previous and previous.tick == sim.state.ticks and previous or nil
        searcher.found = {
          moment = moment,
          tick = sim.state.ticks,
          reason = "data breakpoint",
          description = ("%s changes %s"):format(
            moment and "This line" or "Alula itself, in this tick,",
            change
          ),
          breakpoint = breakpoint,
        }
      end
    end
  end

  function searcher.line(event)
    searcher.finish(event)
    previous = data[1] and event:moment()
    for _, breakpoint in ipairs(debugger:breakpoints_at(event)) do
      if not breakpoint.log_message and debugger:holds(breakpoint, event) then
        local moment = event:moment()
        searcher.found =
          { moment = moment, tick = moment.tick, reason = "breakpoint", breakpoint = breakpoint }
      end
    end
  end

  function searcher.error(moment)
    if debugger.stops_on_error then
      searcher.found = { moment = moment, tick = moment.tick, reason = "exception" }
    end
  end
  return searcher
end

return search
