-- What each request of the Debug Adapter Protocol does. A handler gives the body of its response, or
-- raises the reason why not.
local Variables = require "alula.debugger.variables"
local check_arguments = require "alula.debugger.arguments"
local command_line_of = require "alula.debugger.launch"
local data_watch = require "alula.debugger.data_watch"
local json = require "alula.json"
local printable = require "alula.base.printable"
local search = require "alula.debugger.search"
local stack = require "alula.debugger.stack"
local state_paths = require "alula.dev.state_paths"
local travel = require "alula.debugger.travel"

local CAPABILITIES = {
  supportsConditionalBreakpoints = true,
  supportsConfigurationDoneRequest = true,
  supportsDataBreakpoints = true,
  supportsEvaluateForHovers = true,
  supportsExceptionInfoRequest = true,
  supportsHitConditionalBreakpoints = true,
  supportsLogPoints = true,
  supportsSetVariable = true,
  supportsStepBack = true,
  supportsTerminateRequest = true,
  exceptionBreakpointFilters = {
    { filter = "error", label = "Errors", description = "that no pcall catches", default = true },
    {
      filter = "end",
      label = "The end of the run",
      description = "to go back from there",
      default = false,
    },
  },
}

---What the editor has asked for.
---@class alula.Client
---@field launch? {request: alula.Request, stops_on_entry: boolean, no_debug: boolean}
---@field is_configured? boolean
---@field has_disconnected? boolean
---@field first_line integer what it calls a file's first line
---@field first_column integer

---@alias alula.DapHandlers table<string, fun(arguments: table): table?>

---@param debugger alula.Debugger
---@return alula.DebugStop
local function stop_of(debugger)
  return debugger.stopped or error("the game is running; pause it first", 0)
end

---@param debugger alula.Debugger
---@param id? integer
---@return alula.StackFrame
local function frame_of(debugger, id)
  return stop_of(debugger).frames[id or 1] or error("that frame is from an earlier stop", 0)
end

---@param requests alula.DapHandlers
---@param debugger alula.Debugger
---@param client alula.Client
---@param parse fun(words: string[]): alula.Request?, string?
local function add_lifetime(requests, debugger, client, parse)
  function requests.initialize(arguments)
    client.first_line = arguments.linesStartAt1 == false and 0 or 1
    client.first_column = arguments.columnsStartAt1 == false and 0 or 1
    return CAPABILITIES
  end

  function requests.launch(arguments)
    if client.launch then error("a game has been launched already", 0) end
    client.launch = {
      request = command_line_of(arguments.args, parse),
      stops_on_entry = arguments.stopOnEntry == true,
      no_debug = arguments.noDebug == true,
    }
  end

  function requests.attach()
    error('Alula cannot attach to a game that is running; use "request": "launch"', 0)
  end

  function requests.configurationDone()
    client.is_configured = true
  end

  function requests.terminate()
    debugger:finish()
  end

  function requests.disconnect()
    client.has_disconnected = true
    debugger:finish()
  end
end

---@param requests alula.DapHandlers
---@param debugger alula.Debugger
---@param client alula.Client
local function add_breakpoints(requests, debugger, client)
  local breakpoints, paths = debugger.breakpoints, {}

  function debugger.describe_breakpoint(breakpoint)
    local problem = breakpoint.problem or breakpoint.line_problem
    local line = breakpoint.line or breakpoint.asked_line
    return {
      id = breakpoint.id,
      verified = not problem,
      message = problem and printable.line(problem),
      line = line and line - 1 + client.first_line,
    }
  end

  ---@param list alula.Breakpoint[]
  ---@return table body
  local function describe_all(list)
    local described = {}
    for i, breakpoint in ipairs(list) do
      described[i] = debugger.describe_breakpoint(breakpoint)
    end
    return { breakpoints = described }
  end

  function requests.setBreakpoints(arguments)
    local list = {}
    for i, asked in ipairs(arguments.breakpoints or arguments.lines or {}) do
      asked = type(asked) == "number" and { line = asked } or asked
      list[i] = breakpoints:make(asked)
      list[i].asked_line = asked.line + 1 - client.first_line
    end
    breakpoints:set(arguments.source, list)
    debugger:place_breakpoints()
    return describe_all(list)
  end

  function requests.setExceptionBreakpoints(arguments)
    debugger.stops_on_error, debugger.stops_at_end = false, false
    for _, filter in ipairs(arguments.filters or {}) do
      debugger[filter == "end" and "stops_at_end" or "stops_on_error"] = true
    end
  end

  function requests.dataBreakpointInfo(arguments)
    local variables = stop_of(debugger).variables
    local path
    if arguments.variablesReference then
      path = variables:path_to_field(arguments.variablesReference, arguments.name)
    else
      path = variables:path_to_expression(frame_of(debugger, arguments.frameId), arguments.name)
    end
    if not path then
      return { dataId = json.null, description = "Only the state can be watched." }
    end
    local id = printable.line(state_paths.text(path))
    paths[id] = path
    return { dataId = id, description = id, accessTypes = { "write" }, canPersist = false }
  end

  function requests.setDataBreakpoints(arguments)
    local list = {}
    breakpoints.data = {}
    for i, asked in ipairs(arguments.breakpoints or {}) do
      list[i] = breakpoints:make(asked)
      list[i].path = paths[asked.dataId]
      list[i].problem = not list[i].path and "this is from an earlier run; set it again"
        or list[i].problem
      if not list[i].problem then table.insert(breakpoints.data, list[i]) end
    end
    data_watch.reset(debugger.sim, breakpoints.data)
    return describe_all(list)
  end
end

---@param requests alula.DapHandlers
---@param debugger alula.Debugger
local function add_running(requests, debugger)
  function requests.pause()
    if not debugger.stopped then debugger.step = { reason = "pause", depth = math.huge } end
  end

  function requests.continue()
    debugger.stopped = nil
    return { allThreadsContinued = true }
  end

  for name, kind in pairs { stepIn = "in", next = "over", stepOut = "out" } do
    requests[name] = function()
      local stop = stop_of(debugger)
      local depth = kind ~= "in" and stop.depth or math.huge
      debugger.stopped, debugger.step =
        nil, { reason = "step", depth = depth, call = stop.call, leaves = kind == "out" }
    end
  end

  for name, searcher in pairs { stepBack = search.for_step, reverseContinue = search.for_breakpoint } do
    requests[name] = function()
      local stop, obstacle = stop_of(debugger), travel.obstacle(debugger)
      if obstacle then error("It cannot go back: " .. obstacle, 0) end
      debugger.stopped, debugger.journey =
        nil, { searcher = searcher(debugger), from = stop.moment }
    end
  end
end

---@param requests alula.DapHandlers
---@param debugger alula.Debugger
---@param client alula.Client
local function add_inspecting(requests, debugger, client)
  function requests.threads()
    local tick = debugger.stopped and (", tick %d"):format(debugger.sim.state.ticks) or ""
    return { threads = { { id = 1, name = "Game" .. tick } } }
  end

  function requests.stackTrace(arguments)
    local frames, described, first = stop_of(debugger).frames, {}, (arguments.startFrame or 0) + 1
    local count = (arguments.levels or 0) > 0 and arguments.levels or #frames
    for id = first, math.min(#frames, first + count - 1) do
      local frame = frames[id]
      table.insert(described, {
        id = id,
        name = printable.line(frame.name),
        source = frame.file_name and debugger.sources:describe(frame.file_name),
        line = frame.file_name and frame.line - 1 + client.first_line or 0,
        column = frame.file_name and client.first_column or 0,
      })
    end
    return { stackFrames = described, totalFrames = #frames }
  end

  function requests.source(arguments)
    local text = debugger.sources:text_of {
      sourceReference = arguments.sourceReference or arguments.source.sourceReference,
    }
    return {
      content = printable.text(text or error("there is no such source", 0)),
      mimeType = "text/x-lua",
    }
  end

  function requests.exceptionInfo()
    local description = stop_of(debugger).error or error("this stop is not at an error", 0)
    return { exceptionId = "error", description = description, breakMode = "unhandled" }
  end

  function requests.scopes(arguments)
    return { scopes = stop_of(debugger).variables:scopes(frame_of(debugger, arguments.frameId)) }
  end

  function requests.variables(arguments)
    local variables = stop_of(debugger).variables
    return {
      variables = variables:list(arguments.variablesReference, arguments.start, arguments.count),
    }
  end

  function requests.setVariable(arguments)
    debugger.is_edited = true
    return stop_of(debugger).variables:set(
      arguments.variablesReference,
      arguments.name,
      arguments.value
    )
  end

  function requests.evaluate(arguments)
    if not debugger.sim then error("the game has not started", 0) end
    local stop = debugger.stopped
    local frame = stop and frame_of(debugger, arguments.frameId)
      or stack.frames(debugger.sim, {})[1]
    debugger.is_edited = debugger.is_edited
      or arguments.context ~= "watch" and arguments.context ~= "hover"
    local results, problem
    ---Between ticks, nothing else keeps a breakpoint from stopping what is evaluated.
    local function run()
      results, problem = stack.evaluate(debugger.sim, frame, arguments.expression, stop ~= nil)
    end
    if stop then
      run()
    else
      debugger:unwatched(run)
    end
    if not results then error(problem, 0) end
    local value = results.n > 1 and { unpack(results, 1, results.n) } or results[1]
    local described = (stop and stop.variables or Variables.new(debugger.sim)):describe(
      frame,
      value
    )
    local reference = stop and described.variablesReference or 0
    return {
      result = results.n > 0 and described.value or "",
      type = described.type,
      variablesReference = reference,
    }
  end
end

---@param debugger alula.Debugger
---@param parse fun(words: string[]): alula.Request?, string? reads a command line
---@return alula.Client
return function(debugger, parse)
  local requests, client, connection = {}, { first_line = 1, first_column = 1 }, debugger.connection
  add_lifetime(requests, debugger, client, parse)
  add_breakpoints(requests, debugger, client)
  add_running(requests, debugger)
  add_inspecting(requests, debugger, client)

  function debugger.serve(seconds)
    local was_stopped = debugger.stopped
    local request = connection:receive(seconds)
    while request do
      local is_done, result = false, ("Alula has no request '%s'"):format(request.command) ---@type boolean, any
      if requests[request.command] then
        is_done, result = pcall(function()
          check_arguments(request.arguments)
          return requests[request.command](request.arguments)
        end)
      end
      if not is_done and tostring(result):find("^alula/.-:%d+: ") then
        result = ("the arguments of %s are not as the protocol says (%s)"):format(
          request.command,
          result
        )
      end
      connection:respond(
        request,
        is_done and result or nil,
        not is_done and tostring(result) or nil
      )
      if is_done and request.command == "initialize" then connection:event("initialized") end
      request = debugger.stopped == was_stopped and connection:receive(0) or nil
    end
  end
  return client
end
