-- alula [play] [PACK...]
local Recorder = require "alula.replay.recorder"
local Session = require "alula.session"
local User = require "alula.saves.user"
local opening = require "alula.opening"
local runner = require "alula.runner"
local system = require "alula.native.system"

---@param path string
---@return string? problem
local function check_writable(path)
  local folder = path:match("^(.*/)") or "."
  if system.kind(path) == "folder" then
    return ("cannot record to %s: it is a folder"):format(path)
  end
  if system.kind(folder) ~= "folder" then
    return ("cannot record to %s: there is no folder %s"):format(path, folder)
  end
end

---@param request alula.Request
---@return integer status
return function(request)
  local unwritable = request.record and check_writable(request.record)
  if unwritable then return runner.give_up(unwritable) end

  local session = Session.new(request, User.open(request.user_dir), opening)
  local recorder ---@type alula.Recorder?
  table.insert(session.on_start, function()
    recorder = request.record and Recorder.attach(session)
    if request.dev then require("alula.dev.tools").attach(session) end
  end)
  local status = runner.run(session)
  -- A run that never began must not write over an earlier recording.
  if not recorder or (status ~= 0 and session.sim.state.ticks == 0) then return status end
  local written, problem = recorder:write(request.record)
  return written and status or runner.give_up(problem)
end
