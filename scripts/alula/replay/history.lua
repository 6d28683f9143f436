-- The last minutes of play, any tick of which can be returned to. It keeps every tick's input and
-- a snapshot every two seconds.
local dry_run = require "alula.sim.dry_run"
local loader = require "alula.sim.loader"
local snapshot = require "alula.sim.snapshot"

---A snapshot holds the code of its time too, so the ticks after it replay exactly.
---@class alula.Keyframe
---@field tick integer
---@field snapshot alula.Snapshot
---@field edits integer the history's count of edits when it was taken
---@field level? alula.Level

---@class alula.Point: alula.Vec3
---@field speed number

---@class alula.History
---@field sim alula.Simulation
---@field head integer the latest tick; the simulation may be behind it
---@field frames table<integer, alula.InputFrame> by tick
---@field points table<integer, alula.Point> of the tracked body, by tick
---@field edits integer
---@field private keyframes alula.Keyframe[]
---@field private edited table<string, {text: string, edit: integer}>
local History = {}
History.__index = History

local TICKS_BETWEEN_KEYFRAMES, TICKS_KEPT = 240, 3 * 60 * 120

---@param sim alula.Simulation
---@return alula.Point?
function History.point_of(sim)
  local body = sim:watched_body()
  if not body then return end
  local at = body.position
  return { x = at.x, y = at.y, z = at.z, speed = body.velocity:length() }
end

---@param sim alula.Simulation
---@return alula.History
function History.new(sim)
  local history = {
    sim = sim,
    head = sim.state.ticks,
    frames = {},
    points = {},
    keyframes = {},
    edits = 0,
    edited = {},
  }
  setmetatable(history, History):add_keyframe()
  return history
end

---@return integer tick the earliest that can be returned to
function History:first()
  return self.keyframes[1].tick
end

---Makes the present the end of history. Call it after any change that no input made.
function History:add_keyframe()
  local state, keyframes = self.sim.state, self.keyframes
  for tick = state.ticks + 1, self.head do
    self.frames[tick], self.points[tick] = nil, nil
  end
  while keyframes[1] and keyframes[#keyframes].tick >= state.ticks do
    table.remove(keyframes)
  end
  self.head = state.ticks
  keyframes[#keyframes + 1] = {
    tick = self.head,
    snapshot = snapshot.take(self.sim),
    edits = self.edits,
    level = state.level,
  }
  while keyframes[2] and keyframes[2].tick <= self.head - TICKS_KEPT do
    for tick = table.remove(keyframes, 1).tick, keyframes[1].tick do
      self.frames[tick], self.points[tick] = nil, nil
    end
  end
end

---Flying on from the past drops what came after it.
function History:before_tick()
  if self.sim.state.ticks < self.head then self:add_keyframe() end
end

---@param frame alula.InputFrame
function History:after_tick(frame)
  local state = self.sim.state
  self.head = state.ticks
  self.frames[self.head], self.points[self.head] = frame, History.point_of(self.sim)
  local last = self.keyframes[#self.keyframes]
  if self.head - last.tick >= TICKS_BETWEEN_KEYFRAMES or state.level ~= last.level then
    self:add_keyframe()
  end
end

---@param names string[] files that have just run again
function History:note_edit(names)
  self.edits = self.edits + 1
  for _, name in ipairs(names) do
    self.edited[name] = { text = self.sim.code.files[name].text, edit = self.edits }
  end
  if self.sim.state.ticks == self.head then self:add_keyframe() end
end

---Runs again the files that were saved after that edit.
---@param edits integer an earlier value of `self.edits`
function History:apply_edits_after(edits)
  if edits == self.edits then return end
  local texts = {}
  for name, edited in pairs(self.edited) do
    texts[name] = edited.edit > edits and edited.text or nil
  end
  loader.bring_forward(self.sim, texts)
end

---@return integer tick at which the running level began, or else the first
function History:level_start()
  local start = self.sim.state.ticks
  for _, keyframe in ipairs(self.keyframes) do
    if keyframe.level == self.sim.state.level then return math.min(start, keyframe.tick) end
  end
  return start
end

---Puts the simulation at that tick, as it was then, and applies any later edits to the scripts.
---@param tick integer
function History:seek(tick)
  tick = math.max(self:first(), math.min(self.head, tick))
  local sim, from = self.sim, self.keyframes[1]
  for _, keyframe in ipairs(self.keyframes) do
    if keyframe.tick <= tick then from = keyframe end
  end
  dry_run.silently(sim, function()
    snapshot.restore(sim, from.snapshot)
    for next_tick = from.tick + 1, tick do
      sim:tick(self.frames[next_tick])
    end
    self:apply_edits_after(from.edits)
  end)
end

return History
