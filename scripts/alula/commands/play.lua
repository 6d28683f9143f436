-- alula [play] [PACK...]
local EditorLauncher = require "alula.editor.launcher"
local Recorder = require "alula.replay.recorder"
local Session = require "alula.app.session"
local User = require "alula.saves.user"
local find_setup = require "alula.app.setup"
local outputs = require "alula.export.outputs"
local places = require "alula.replay.places"
local runner = require "alula.app.runner"

---@param session alula.Session
---@param path string
---@return alula.Recorder
local function record(session, path)
  local recorder = Recorder.new(session.sim, session.setup, path)
  places.remember(session.user, session.setup.packs)
  session.loop:extend(recorder.extension)
  return recorder
end

---@param request alula.Request
---@return integer status
return function(request)
  local unwritable = outputs.check_request(request)
  if unwritable then return runner.fail(unwritable) end

  local session = Session.new(request, User.open(request.user_dir), find_setup)
  local recorder ---@type alula.Recorder?
  local launcher = EditorLauncher.new(session)
  launcher.wanted = request.command == "edit" and request.level or nil
  table.insert(session.on_start, function()
    if recorder then recorder:close() end
    recorder = request.record and record(session, request.record)
    if request.dev then require("alula.dev.tools").attach(session) end
    launcher:attach()
  end)
  local status = runner.run(session)
  -- A run that never began must not write over an earlier recording.
  if not recorder or (status ~= 0 and session.sim.state.ticks == 0) then return status end
  local was_reported = recorder.problem
  if recorder:close() then return status end
  return was_reported and 1 or runner.fail(recorder.problem)
end
