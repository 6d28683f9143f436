-- alula replay FILE [PACK...] [--verify]
local Playback = require "alula.replay.playback"
local Session = require "alula.session"
local Simulation = require "alula.sim.simulation"
local User = require "alula.saves.user"
local opening_of = require "alula.replay.opening"
local recording = require "alula.replay.recording"
local runner = require "alula.runner"

---@param request alula.Request
---@param recorded alula.Recording
---@param opening alula.Opening
---@param changes string[]
---@return integer status
local function verify(request, recorded, opening, changes)
  opening.print = function() end
  local playback = Playback.new(Simulation.new(opening), recorded)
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
  return runner.give_up(request.recording .. ": " .. table.concat(changes, "; "))
end

---@param session alula.Session
---@param recorded alula.Recording
local function attach(session, recorded)
  local loop, playback = session.loop, Playback.new(session.sim, recorded)
  loop.closed = playback:is_over()
  function loop.run_tick()
    playback:tick()
    if playback.differs_at == playback.ticks then
      session.user:tell(
        ("from tick %d the game differs, and the recording plays as a ghost"):format(playback.ticks)
      )
    end
    loop.closed = loop.closed or playback:is_over()
  end
  table.insert(loop.overlays, function()
    playback:draw()
  end)
end

---@param request alula.Request
---@return integer status
return function(request)
  local recorded, problem = recording.load(request.recording)
  if not recorded then return runner.give_up(problem) end
  local user = User.open(request.user_dir, true)
  local opening, changes = opening_of(recorded.header, request.named, user.dir)
  if request.verify then return verify(request, recorded, opening, changes) end

  for _, change in ipairs(changes) do
    user:tell(change)
  end
  local session = Session.new(request, user, function()
    return opening
  end)
  table.insert(session.on_start, function()
    attach(session, recorded)
  end)
  return runner.run(session)
end
