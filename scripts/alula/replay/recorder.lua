-- Writes a recording as the game runs, so that one that is killed still leaves a file that plays.
local digest = require "alula.sim.digest"
local ghost = require "alula.ghost"
local plain_text = require "alula.base.plain_text"
local recording = require "alula.replay.recording"
local run_keeper = require "alula.replay.run_keeper"
local system = require "alula.native.system"

---@class alula.Recorder
---@field problem? string why it has stopped
---@field extension {before_tick: fun(), after_tick: fun(frame: alula.InputFrame)} for the loop
---@field private sim alula.Simulation
---@field private path string
---@field private header? string
---@field private file? file*
---@field private ticks integer in the file
---@field package level? alula.Level as of the start of the tick
---@field private last_input? string
local Recorder = {}
Recorder.__index = Recorder

---The file is not touched until the first tick.
---@param sim alula.Simulation that has not ticked yet
---@param setup alula.Setup what it started from
---@param path string
---@return alula.Recorder
function Recorder.new(sim, setup, path)
  local header, problem = plain_text.write({
    runtime = system.version,
    seed = sim.code.seed,
    level = setup.level,
    packs = run_keeper.describe(setup.packs),
    stored = setup.stored or {},
    overrides = setup.overrides or {},
  }, "what the game started from")
  local recorder = setmetatable({ sim = sim, path = path, header = header, ticks = 0 }, Recorder)
  recorder.extension = {
    before_tick = function()
      recorder.level = sim.state.level
    end,
    after_tick = function(frame)
      recorder:add_tick(frame)
    end,
  }
  if problem then recorder:stop(problem) end
  return recorder
end

---@param problem string?
---@package
function Recorder:stop(problem)
  self.problem = "cannot record: " .. tostring(problem)
  self.sim.host.user:notify(self.problem)
end

---@param line string
---@private
function Recorder:write(line)
  if self.problem then return end
  local done, problem ---@type any, string?
  if not self.file then
    self.file, problem = io.open(self.path, "wb")
    line = ("%s\n%s\n%s"):format(recording.FIRST_LINE, self.header, line)
  end
  if self.file then
    done, problem = self.file:write(line, "\n")
  end
  if done then
    done, problem = self.file:flush()
  end
  if not done then self:stop(problem) end
end

---@param frame alula.InputFrame
function Recorder:add_tick(frame)
  local state = self.sim.state
  local tick = state.ticks
  if tick > recording.MOST_TICKS then return end
  -- The designer has gone back, and flown on from there.
  if tick <= self.ticks then
    self:write("back " .. tick - 1)
    self.last_input = nil
  end
  local began = state.level and state.level ~= self.level and state.level.name or nil
  local input = recording.input_text(frame, began)
  local has_sample = state.players[1] and recording.sample_number(tick)
  self:write(
    recording.shorten(digest.hash(self.sim))
      .. (has_sample and " " .. ghost.sample(state.players[1]) or "")
      .. (input ~= self.last_input and " " .. input or "")
  )
  self.ticks, self.last_input = tick, input
  if tick == recording.MOST_TICKS then
    self.sim.host.user:notify("the recording has reached four hours, and ends here")
  end
end

---@return boolean is_whole
function Recorder:close()
  self:write("end " .. self.ticks)
  if self.file then self.file:close() end
  return not self.problem
end

return Recorder
