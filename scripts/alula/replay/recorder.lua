-- --record: keeps what a game read, and what came of it.
local digest = require "alula.sim.digest"
local plain_text = require "alula.plain_text"
local recording = require "alula.replay.recording"
local system = require "alula.native.system"

---@class alula.Recorder
---@field private sim alula.Simulation
---@field private header? string
---@field private problem? string
---@field private lines string[] by tick
---@field private last_input? string
local Recorder = {}
Recorder.__index = Recorder

---Records the session's present game from its first tick.
---@param session alula.Session
---@return alula.Recorder
function Recorder.attach(session)
  local opening, loop, packs = session.opening, session.loop, {}
  for i, pack in ipairs(opening.packs) do
    local version = table.concat(pack.manifest.version, ".")
    packs[i] = { id = pack.id, version = version, hash = pack:hash(), root = pack.root }
  end
  local recorder = setmetatable({ sim = session.sim, lines = {} }, Recorder)
  recorder.header, recorder.problem = plain_text.write({
    runtime = system.version,
    seed = session.sim.seed,
    level = opening.level,
    packs = packs,
    stored = opening.stored or {},
    overrides = opening.overrides or {},
  }, "what the game started from")

  local run_tick = loop.run_tick
  function loop.run_tick(frame)
    local level = session.sim.state.level
    run_tick(frame)
    recorder:add(frame, level)
    if session.sim.state.ticks == recording.MOST_TICKS then
      session.user:tell("the recording has reached four hours, and ends here")
    end
  end
  return recorder
end

---@param frame alula.InputFrame
---@param level_before? alula.Level
function Recorder:add(frame, level_before)
  local state, lines = self.sim.state, self.lines
  local tick = state.ticks
  if tick > recording.MOST_TICKS then return end
  -- The designer has gone back, and flown on from there.
  for dropped = #lines, tick, -1 do
    lines[dropped], self.last_input = nil, nil
  end
  local began = state.level and state.level ~= level_before and state.level.name or nil
  local input = recording.input_text(frame, began)
  local has_pose = state.tracked and (tick - 1) % recording.TICKS_BETWEEN_POSES == 0
  lines[tick] = recording.shorten(digest.hash(self.sim))
    .. (has_pose and recording.pose_text(state.tracked) or "")
    .. (input ~= self.last_input and " " .. input or "")
  self.last_input = input
end

---@param path string
---@return true? written
---@return string? problem
function Recorder:write(path)
  if not self.header then return nil, "cannot record: " .. self.problem end
  return system.replace(path, recording.text(self.header, self.lines))
end

return Recorder
