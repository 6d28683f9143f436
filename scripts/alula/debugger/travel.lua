-- Takes the debugger back to an earlier line, and from there to the present again.
local data_watch = require "alula.debugger.data_watch"
local dry_run = require "alula.sim.dry_run"
local search = require "alula.debugger.search"

local travel = {}

local TICKS_BETWEEN_POLLS, LONGEST_STRETCH = 16, 512

local DIFFERS = "This tick ran differently the second time. Is some state kept in a local?"

---@param moment alula.Moment
---@param event alula.LineEvent
---@return boolean
local function is_at(moment, event)
  return event.line == moment.line
    and event.count == moment.count
    and event.file == moment.file
    and event:moment().errors == moment.errors
end

---@param debugger alula.Debugger
---@param tick integer
local function run_tick(debugger, tick)
  debugger:begin_tick()
  debugger.sim:tick(debugger.timeline.frames[tick])
  debugger.in_tick = false
end

---@param debugger alula.Debugger
---@param tick integer
local function go_before(debugger, tick)
  debugger:unwatched(function()
    debugger.timeline:go_before(tick)
  end)
end

---Lets the tick or the frame that was stopped run to its end, with no stops, printing or sound.
---@param debugger alula.Debugger
function travel.leave_tick(debugger)
  debugger.observer = { traces = "nothing" }
  dry_run.set_quiet(debugger.sim, true)
end

---Shows the searcher these ticks, as far as the moment that it searches back from.
---@param debugger alula.Debugger
---@param searcher alula.Searcher
---@param first integer
---@param last integer
---@param from alula.Moment
local function search_stretch(debugger, searcher, first, last, from)
  local is_over, sim = false, debugger.sim
  go_before(debugger, first)
  searcher.begin()
  local observer = {}
  function observer.line(event)
    if is_over then return end
    is_over = sim.state.ticks == from.tick and is_at(from, event)
    searcher[is_over and "finish" or "line"](event)
  end
  function observer.error(moment)
    if is_over then return end
    is_over = from.is_error == true and moment.tick == from.tick and moment.errors == from.errors
    if is_over then return searcher.finish(nil, true) end
    searcher.error(moment)
  end
  debugger.observer = observer
  for tick = first, last do
    observer.traces = tick == from.tick and "all" or searcher.traces
    run_tick(debugger, tick)
    if not is_over then searcher.finish() end
  end
end

---Searches ever longer stretches, each before the last.
---@param debugger alula.Debugger
---@param searcher alula.Searcher
---@param from alula.Moment
---@return alula.Finding
local function find(debugger, searcher, from)
  local timeline, last, length = assert(debugger.timeline), from.tick, 1
  while last >= timeline:first() do
    local first = math.max(last - length + 1, timeline:checkpoint_before(last).tick + 1)
    search_stretch(debugger, searcher, first, last, from)
    if searcher.found then return searcher.found end
    debugger:poll()
    if debugger.window:attend() then debugger:finish() end
    if debugger.step or debugger.is_ending then return { tick = first, reason = "pause" } end
    last, length = first - 1, math.min(length * 8, LONGEST_STRETCH)
  end
  return {
    tick = timeline:first(),
    reason = "entry",
    description = "This is as far back as it goes.",
  }
end

---Makes the debugger stop at the finding, in the tick that is about to run.
---@param debugger alula.Debugger
---@param finding alula.Finding
local function stop_at(debugger, finding)
  local moment = finding.moment
  debugger.observer = {
    traces = "all",
    line = function(event)
      if moment and not is_at(moment, event) then return end
      debugger.observer = nil
      dry_run.set_quiet(debugger.sim, finding.tick < debugger.timeline.present)
      debugger:stop_at_line(finding, event)
    end,
    error = function(raised, threads, error)
      if not (moment and moment.is_error and raised.errors == moment.errors) then return end
      debugger.observer = nil
      dry_run.set_quiet(debugger.sim, finding.tick < debugger.timeline.present)
      debugger:stop_at_error(raised, threads, error)
    end,
  }
end

---Runs from the finding to the present, unless the editor asks to go back again.
---@param debugger alula.Debugger
---@param finding alula.Finding
local function replay_from(debugger, finding)
  local sim, timeline = debugger.sim, assert(debugger.timeline)
  go_before(debugger, finding.tick)
  timeline:forget_after(finding.tick - 1)
  if not debugger.in_frame then
    debugger:unwatched(function()
      debugger.window:redraw()
    end)
    debugger.in_frame = false
  end
  stop_at(debugger, finding)
  for tick = finding.tick, timeline.present do
    if not debugger.observer then dry_run.set_quiet(sim, tick < timeline.present) end
    run_tick(debugger, tick)
    if debugger.observer and not debugger.journey then
      debugger.observer = nil
      data_watch.reset(sim, debugger.breakpoints.data)
      local description = finding.moment and DIFFERS or finding.description
      debugger:stop(
        { reason = finding.reason, description = description },
        { moment = debugger:moment() },
        {}
      )
    end
    debugger:checkpoint_if_needed()
    if debugger.journey then return end
    if tick % TICKS_BETWEEN_POLLS == 0 then debugger:poll() end
  end
end

---@param debugger alula.Debugger
---@return string? reason why it cannot go back
function travel.obstacle(debugger)
  local timeline = debugger.timeline
  if next(debugger.sim.code.stopped) then
    return "a pack has been stopped, so earlier ticks cannot run again"
  end
  if
    not timeline
    or debugger.sim.state.ticks < timeline:first()
    or debugger.sim.code.loading and not debugger.in_tick
  then
    return "no tick has run since the scripts were loaded"
  end
end

---Asks for a stop at the last line of the latest tick.
---@param debugger alula.Debugger
function travel.to_last_line(debugger)
  if travel.obstacle(debugger) then return end
  debugger.connection:output("console", "This is the last line of the run.\n")
  debugger.journey = { searcher = search.for_step(), from = debugger:moment() }
end

---Makes the journeys that the editor asks for. Call it between ticks.
---@param debugger alula.Debugger
function travel.run(debugger)
  if not debugger.journey then return end
  local sim = debugger.sim
  debugger.is_replaying = true
  while debugger.journey and debugger.timeline do
    local journey = assert(debugger.journey)
    debugger.journey, debugger.is_edited = nil, false
    dry_run.set_quiet(sim, true)
    replay_from(debugger, find(debugger, journey.searcher, journey.from))
  end
  debugger.is_replaying, debugger.observer, debugger.journey = false, nil, nil
  dry_run.set_quiet(sim, false)
  debugger:update_tracing()
end

return travel
