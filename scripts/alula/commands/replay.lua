-- alula replay FILE [PACK...] [--verify]
local Playback = require "alula.replay.playback"
local Session = require "alula.app.session"
local Simulation = require "alula.sim.simulation"
local User = require "alula.saves.user"
local new_simulation = require "alula.api.new_simulation"
local outputs = require "alula.export.outputs"
local recording = require "alula.replay.recording"
local runner = require "alula.app.runner"
local setup_of = require "alula.replay.setup"

---@param request alula.Request
---@param recorded alula.Recording
---@param setup alula.Setup
---@param changes string[]
---@return integer status
local function verify(request, recorded, setup, changes)
  setup.print = function() end
  local playback = Playback.new(new_simulation(setup), recorded)
  while not (playback:is_over() or playback.differs_at or playback.ticks == request.ticks) do
    playback:tick()
  end
  local tick = playback.differs_at
  if not tick then
    print(("%s: all %d ticks match"):format(request.recording, playback.ticks))
    return 0
  end
  table.insert(
    changes,
    1,
    ("tick %d (%.2f s) is the first that differs"):format(tick, tick * Simulation.DT)
  )
  return runner.fail(request.recording .. ": " .. table.concat(changes, "; "))
end

---@param session alula.Session
---@param recorded alula.Recording
local function attach(session, recorded)
  local loop, playback = session.loop, Playback.new(session.sim, recorded)
  loop.closed = playback:is_over()
  loop:extend {
    before_tick = function()
      return playback:before_tick()
    end,
    after_tick = function()
      playback:after_tick()
      if playback.differs_at == playback.ticks then
        local notice = "from tick %d the game differs, and the recording plays as a ghost"
        session.user:notify(notice:format(playback.ticks))
      end
      if playback.differs_at then loop:notify("changed") end
      loop.closed = loop.closed or playback:is_over()
    end,
    draw = function()
      playback:draw()
    end,
  }
end

---@param request alula.Request
---@return integer status
return function(request)
  local unwritable = outputs.check_request(request)
  if unwritable then return runner.fail(unwritable) end
  local recorded, problem = recording.load(request.recording)
  if not recorded then return runner.fail(problem) end
  local user = User.open(request.user_dir, true)
  local setup, changes = setup_of(recorded.header, request, user)
  if not recorded.is_closed then
    io.stderr:write(
      "alula: ",
      request.recording,
      " has no last line, so it plays as far as it goes\n"
    )
  end
  if request.verify then return verify(request, recorded, setup, changes) end

  for _, change in ipairs(changes) do
    user:notify(change)
  end
  local session = Session.new(request, user, function()
    return setup
  end)
  table.insert(session.on_start, function()
    attach(session, recorded)
  end)
  return runner.run(session)
end
