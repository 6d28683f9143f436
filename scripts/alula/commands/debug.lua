-- alula debug
local Connection = require "alula.debugger.connection"
local Debugger = require "alula.debugger.debugger"
local command_line = require "alula.commands.command_line"
local runner = require "alula.app.runner"
local serve_requests = require "alula.debugger.requests"

local SECONDS_TO_DISCONNECT = 2

---Sends what would reach the terminal to the editor's console.
---@param debugger alula.Debugger
---@return fun() undo
local function forward_output(debugger)
  local connection, real_print, real_stderr = debugger.connection, print, io.stderr
  rawset(_G, "print", function(line)
    connection:output("stdout", tostring(line) .. "\n")
  end)
  rawset(io, "stderr", {
    write = function(_, ...)
      if not (debugger.sim and debugger.sim.host.quiet) then
        connection:output("stderr", table.concat { ... })
      end
    end,
  })
  return function()
    rawset(_G, "print", real_print)
    rawset(io, "stderr", real_stderr)
  end
end

---@return integer status
return function()
  local connection = Connection.open()
  local debugger = Debugger.new(connection)
  local client = serve_requests(debugger, command_line.parse)
  while
    not (client.launch and client.is_configured or connection.is_closed or debugger.is_ending)
  do
    debugger.serve(1)
  end

  if not (connection.is_closed or debugger.is_ending) then
    local launch, undo = assert(client.launch), forward_output(debugger)
    launch.request.debugger, debugger.is_disabled = debugger, launch.no_debug
    if launch.stops_on_entry then debugger.step = { reason = "entry", depth = math.huge } end
    local status = require("alula.commands." .. launch.request.command)(launch.request)
    undo()
    connection:event("exited", { exitCode = status })
  end
  connection:event("terminated")

  -- The editor's last request must not meet a closed pipe.
  for _ = 1, SECONDS_TO_DISCONNECT * 10 do
    if not (client.has_disconnected or connection.is_closed) then debugger.serve(0.1) end
  end
  return connection.problem and runner.fail(connection.problem) or 0
end
