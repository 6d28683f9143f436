-- Runs a game under the editor's control: it stops at lines and errors, steps, and goes back.
--
-- A stop is a call that does not return until the editor says so. To go back from one, the rest of the
-- tick runs unseen. Then `travel` restores a snapshot, runs the recorded input up to the earlier
-- line, and stops there. The loop sees none of this, since `travel` returns only at the present.
local Breakpoints = require "alula.debugger.breakpoints"
local Sources = require "alula.debugger.sources"
local Timeline = require "alula.debugger.timeline"
local Variables = require "alula.debugger.variables"
local Window = require "alula.debugger.window"
local context = require "alula.base.context"
local data_watch = require "alula.debugger.data_watch"
local guard = require "alula.script.guard"
local printable = require "alula.base.printable"
local stack = require "alula.debugger.stack"
local tracer = require "alula.native.tracer"
local travel = require "alula.debugger.travel"

---@class alula.DebugStop
---@field frames alula.StackFrame[]
---@field variables alula.Variables
---@field moment alula.Moment
---@field depth? integer
---@field call? number
---@field error? string

---@class alula.Step
---@field reason string
---@field depth number it ends at no deeper line than this
---@field call? number the call that it began in
---@field leaves? boolean it ends only outside that call
---@field waited? integer frames in which no script has run

---Takes the place of breakpoints and steps while ticks are being run again.
---@class alula.Observer
---@field traces "nothing"|"marked"|"all"
---@field line? fun(event: alula.LineEvent)
---@field error? fun(moment: alula.Moment, threads: thread[], error: any)

---@class alula.Debugger
---@field connection alula.Connection
---@field serve fun(seconds: number) answers the editor's next request, if one comes
---@field describe_breakpoint fun(breakpoint: alula.Breakpoint): table as the protocol has it
---@field sources alula.Sources
---@field breakpoints alula.Breakpoints
---@field session alula.Session
---@field sim alula.Simulation
---@field window alula.StoppedWindow
---@field timeline? alula.Timeline
---@field stopped? alula.DebugStop
---@field step? alula.Step
---@field journey? {searcher: alula.Searcher, from: alula.Moment} backwards, once this tick is over
---@field observer? alula.Observer
---@field stops_on_error boolean
---@field stops_at_end boolean
---@field is_ending boolean
---@field is_disabled boolean the editor only runs the game
---@field is_edited boolean the editor may have changed the state in this tick
---@field is_replaying boolean the editor is being shown ticks that have run before
---@field in_tick boolean
---@field in_frame boolean
---@field private errors integer in this tick
---@field private traces "nothing"|"marked"|"all"
---@field private last_line? string
local Debugger = {}
Debugger.__index = Debugger

local TICKS_BETWEEN_POLLS, FRAMES_BEFORE_AN_IDLE_PAUSE, SECONDS_BETWEEN_WINDOW_EVENTS = 16, 3, 0.02

local NONE = {}

---A line that is about to run. One table serves for all, so it must not be kept.
---@class alula.LineEvent
---@field debugger alula.Debugger
---@field thread thread
---@field main thread
---@field file string
---@field line integer
---@field count integer
---@field depth integer
---@field call number
---@field is_resumed boolean
local LineEvent = {}
LineEvent.__index = LineEvent

---@return alula.Moment
function LineEvent:moment()
  local moment = self.debugger:moment()
  if self.debugger.in_tick then
    moment.file, moment.line, moment.count = self.file, self.line, self.count
  end
  return moment
end

---@return thread[]
function LineEvent:threads()
  return { self.thread, self.thread ~= self.main and self.main or nil }
end

---@param connection alula.Connection
---@return alula.Debugger
function Debugger.new(connection)
  local self = setmetatable(
    { connection = connection, sources = Sources.new(), errors = 0, traces = "nothing" },
    Debugger
  )
  self.breakpoints = Breakpoints.new(self.sources)
  local event = setmetatable({ debugger = self }, LineEvent)
  tracer.attach(function(...)
    event.thread, event.main, event.file, event.line, event.count, event.depth, event.call, event.is_resumed =
      ...
    if self:is_watching() and self.sources:is_real_line(event.file, event.line) then
      self:on_line(event)
    end
  end, function(thread, main, error)
    if self:is_watching() then self:on_error({ thread, thread ~= main and main or nil }, error) end
  end)
  return self
end

---@return boolean false while a tool runs the game unseen, or runs another
---@package
function Debugger:is_watching()
  local sim = self.sim
  return sim ~= nil
    and context.current() == sim.code.context
    and (not sim.host.quiet or self.is_replaying or self.observer ~= nil)
end

---@return alula.Moment moment the end of the latest tick, until a line or an error is filled in
function Debugger:moment()
  return { tick = self.sim.state.ticks, errors = self.errors }
end

---Sets the line hook as the breakpoints, the step or the observer need it.
function Debugger:update_tracing()
  local breakpoints, traces = self.breakpoints, "nothing"
  if self.observer then
    traces = self.observer.traces
  elseif self.is_ending or self.is_disabled then
    traces = "nothing"
  elseif self.step or breakpoints.data[1] then
    traces = "all"
  elseif next(breakpoints.by_file) or self.in_tick and self.traces ~= "nothing" then
    -- Lines that have been counted from the start of a tick are counted to its end.
    traces = "marked"
  end
  if traces ~= self.traces then tracer.trace(traces) end
  self.traces = traces
end

---Does the debugger's own work between ticks, where no line is of interest.
---@param work function
function Debugger:unwatched(work)
  local observer = self.observer
  self.observer = { traces = "nothing" }
  self:update_tracing()
  work()
  self.observer = observer
  self:update_tracing()
end

function Debugger:begin_tick()
  self:update_tracing()
  if self.traces ~= "nothing" then tracer.reset_counts() end
  self.in_tick, self.errors = true, 0
end

---Takes a snapshot if one is due, or the editor has changed the state. Call it after each tick.
function Debugger:checkpoint_if_needed()
  local timeline = assert(self.timeline)
  if self.journey or not (self.is_edited or timeline:is_checkpoint_due()) then return end
  self.is_edited = false
  self:unwatched(function()
    timeline:add_checkpoint()
  end)
end

---Ends the run as quitting does, once the tick is over.
function Debugger:finish()
  self.is_ending, self.stopped, self.step = true, nil, nil
  if self.session and self.session.loop then self.session.loop.closed = true end
end

---Answers whatever the editor has asked, without waiting.
function Debugger:poll()
  self.serve(0)
  if self.connection.is_closed or self.is_ending then self:finish() end
end

---Tells the editor, and waits until it lets the game go on.
---@param finding {reason: string, description: string?, breakpoint: alula.Breakpoint?}
---@param stop table an alula.DebugStop, less its frames and variables
---@param threads thread[]
function Debugger:stop(finding, stop, threads)
  if self.is_ending or self.is_disabled then return end
  tracer.hold_clock(true)
  stop.frames, stop.variables = stack.frames(self.sim, threads), Variables.new(self.sim)
  self.stopped, self.step = stop, nil
  if finding.description then self.connection:output("console", finding.description .. "\n") end
  self.connection:event("stopped", {
    reason = finding.reason,
    description = finding.description,
    text = stop.error,
    threadId = 1,
    allThreadsStopped = true,
    hitBreakpointIds = finding.breakpoint and { finding.breakpoint.id },
  })
  while self.stopped do
    self.serve(SECONDS_BETWEEN_WINDOW_EVENTS)
    if self.window:attend() or self.connection.is_closed then self:finish() end
  end
  data_watch.reset(self.sim, self.breakpoints.data)
  if self.journey then travel.leave_tick(self) end
  self:update_tracing()
  tracer.hold_clock(false)
end

---@param finding {reason: string, description: string?, breakpoint: alula.Breakpoint?}
---@param event alula.LineEvent
function Debugger:stop_at_line(finding, event)
  self:stop(
    finding,
    { moment = event:moment(), depth = event.depth, call = event.call },
    event:threads()
  )
  self.last_line = event.file .. ":" .. event.line
end

---@param moment alula.Moment
---@param threads thread[]
---@param error any
function Debugger:stop_at_error(moment, threads, error)
  local failure = { error = error }
  for i, frame in ipairs(stack.frames(self.sim, threads)) do
    failure[i] = frame.file_name and { file = frame.file_name, line = frame.line }
  end
  local headline = self.sim.code.problems:describe(failure).headline
  self:stop(
    { reason = "exception" },
    { moment = moment, error = printable.text(headline) },
    threads
  )
end

---@param event alula.LineEvent?
---@return fun(text: string): table?, string?
---@private
function Debugger:evaluator(event)
  local frame = stack.frames(self.sim, event and event:threads() or NONE, 1)[1]
  return function(text)
    return stack.evaluate(self.sim, frame, text)
  end
end

---A condition that fails counts as true, so that its mistake is seen.
---@param breakpoint alula.Breakpoint
---@param event alula.LineEvent?
---@return boolean
function Debugger:holds(breakpoint, event)
  if not breakpoint.condition then return true end
  local results, problem = self:evaluator(event)(breakpoint.condition)
  if results then return results[1] ~= nil and results[1] ~= false end
  if not self.observer then
    self.connection:output(
      "console",
      ("The condition %s failed: %s\n"):format(breakpoint.condition, problem)
    )
  end
  return true
end

---@param event alula.LineEvent
---@return alula.Breakpoint[]
function Debugger:breakpoints_at(event)
  local lines = not event.is_resumed and self.breakpoints.by_file[event.file]
  return lines and lines[event.line] or NONE
end

---@param breakpoint alula.Breakpoint that has been reached
---@param event alula.LineEvent
---@return boolean whether to stop
---@private
function Debugger:hit(breakpoint, event)
  if not self:holds(breakpoint, event) then return false end
  breakpoint.hits = breakpoint.hits + 1
  if breakpoint.hit_test and not breakpoint.hit_test(breakpoint.hits) then return false end
  if not breakpoint.log_message then return true end
  self.connection:output(
    "console",
    Breakpoints.fill(breakpoint.log_message, self:evaluator(event)) .. "\n"
  )
  return false
end

---@param step alula.Step
---@param event alula.LineEvent
---@return boolean
local function ends(step, event)
  if event.call == step.call then return not (step.leaves or event.is_resumed) end
  return event.depth <= step.depth
end

---@param event alula.LineEvent
---@package
function Debugger:on_line(event)
  if self.observer then
    if self.observer.line then self.observer.line(event) end
    return
  end
  local finding = self.step and ends(self.step, event) and { reason = self.step.reason }
  for _, breakpoint in ipairs(self:breakpoints_at(event)) do
    if self:hit(breakpoint, event) then
      finding = { reason = "breakpoint", breakpoint = breakpoint }
    end
  end
  for _, breakpoint in ipairs(self.breakpoints.data) do
    local change = data_watch.change(self.sim, breakpoint)
    if change and self:hit(breakpoint, event) then
      local description = ("%s changed %s"):format(self.last_line or "Alula", change)
      finding = { reason = "data breakpoint", breakpoint = breakpoint, description = description }
    end
  end
  if finding then self:stop_at_line(finding, event) end
  self.last_line = self.breakpoints.data[1] and event.file .. ":" .. event.line
end

---@param threads thread[]
---@param error any
---@package
function Debugger:on_error(threads, error)
  -- Level 0 is the guard's handler, and level 1 is `error`.
  local raiser = debug.getinfo(threads[1], 2, "f")
  if raiser and raiser.func == guard.pass_on then return end
  local moment = self:moment()
  moment.is_error, self.errors = self.in_tick, self.errors + 1
  tracer.reset_counts()
  if self.observer then
    if self.observer.error then self.observer.error(moment, threads, error) end
  elseif self.stops_on_error then
    self:stop_at_error(moment, threads, error)
  end
end

---Tells the editor of breakpoints that have moved, or can no longer be set.
function Debugger:place_breakpoints()
  for _, breakpoint in ipairs(self.breakpoints:place()) do
    self.connection:event(
      "breakpoint",
      { reason = "changed", breakpoint = self.describe_breakpoint(breakpoint) }
    )
  end
end

---Takes over a game before its first file runs.
---@param session alula.Session
---@param sim alula.Simulation
function Debugger:attach(session, sim)
  self.session, self.sim, self.timeline, self.sources.code = session, sim, nil, sim.code
  self.window = Window.new(session)
  self:place_breakpoints()
  data_watch.reset(sim, self.breakpoints.data)
  self:update_tracing()
end

---The past cannot be run again once anything but the input has changed the game.
---@private
function Debugger:forget_history()
  self.timeline = nil
  data_watch.reset(self.sim, self.breakpoints.data)
end

---Answers the editor, and goes back if it has asked to from outside a tick.
---@private
function Debugger:between_ticks()
  self:poll()
  travel.run(self)
  self:update_tracing()
end

---@return alula.LoopExtension
function Debugger:extension()
  local sim = self.sim
  return {
    before_frame = function()
      self.in_frame = false
      self:between_ticks()
      local step = self.step
      if step and step.reason ~= "step" then
        step.waited = (step.waited or 0) + 1
        if step.waited > FRAMES_BEFORE_AN_IDLE_PAUSE then
          self:stop(step, { moment = self:moment() }, NONE)
        end
      end
      if not self.step then self.window:release() end
    end,
    before_draw = function()
      self.in_frame = true
    end,
    before_tick = function()
      if self.journey or sim.state.ticks % TICKS_BETWEEN_POLLS == 0 then self:between_ticks() end
      if not self.timeline then
        self:unwatched(function()
          self.timeline = Timeline.new(sim)
        end)
      end
      if self.is_edited then self:checkpoint_if_needed() end
      self:begin_tick()
    end,
    after_tick = function(frame)
      self.in_tick = false
      if not self.timeline then return end
      self.timeline:add(frame)
      self:checkpoint_if_needed()
      if self.journey then travel.run(self) end
    end,
    reloaded = function(names)
      self:place_breakpoints()
      if names[1] then self:forget_history() end
    end,
    changed = function()
      self:forget_history()
    end,
    ended = function()
      if self.stops_at_end and not self.is_ending and self.timeline then
        travel.to_last_line(self)
      end
      travel.run(self)
      self:finish()
      self:update_tracing()
    end,
  }
end

return Debugger
