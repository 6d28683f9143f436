-- Plays a recording. While the hashes agree it is the game itself; from the first that does not, the
-- tracked body is a ghost on the recorded line.
local digest = require "alula.sim.digest"
local graphics = require "alula.graphics"
local levels = require "alula.sim.levels"
local recording = require "alula.replay.recording"
local vec3 = require "alula.vec3"

---@class alula.Playback
---@field differs_at? integer the first tick whose hash is not the recorded one
---@field ticks integer played so far
---@field private sim alula.Simulation
---@field private recorded alula.Recording
---@field private level? string where the recording is
local Playback = {}
Playback.__index = Playback

local STEP = recording.TICKS_BETWEEN_POSES
local TICKS_OF_LINE, LONGEST_STRIDE, CHASE = 360, 30, 9
local GHOST = "#9fe8ff"

---@param sim alula.Simulation
---@param recorded alula.Recording
---@return alula.Playback
function Playback.new(sim, recorded)
  return setmetatable(
    { sim = sim, recorded = recorded, ticks = 0, level = recorded.header.level },
    Playback
  )
end

---@return boolean
function Playback:is_over()
  return self.ticks >= #self.recorded.frames
end

---@param tick integer
---@return alula.BodyOptions?
function Playback:pose_at(tick)
  local before = tick - (tick - 1) % STEP
  local a = self.recorded.poses[before]
  if not a then return end
  local b, share, between = self.recorded.poses[before + STEP] or a, (tick - before) / STEP, {}
  if vec3(a[1], a[2], a[3]):distance { b[1], b[2], b[3] } > LONGEST_STRIDE then b = a end
  for i = 1, 7 do
    local change = b[i] - a[i]
    if i >= 4 and i <= 6 then change = (change + math.pi) % (2 * math.pi) - math.pi end
    between[i] = a[i] + change * share
  end
  return {
    position = vec3(between[1], between[2], between[3]),
    yaw = between[4],
    pitch = math.max(-math.pi / 2, math.min(math.pi / 2, between[5])),
    roll = between[6],
    speed = between[7],
  }
end

---@private
function Playback:haunt()
  local sim, pose = self.sim, self:pose_at(self.ticks)
  local running = sim.state.level and sim.state.level.name
  sim.state.quitting = nil
  if
    self.level
    and self.level ~= running
    and levels.find(sim.packs, self.level)
    and not sim.problems.standing[1]
  then
    levels.start(sim, self.level)
  end
  local body = sim.state.tracked
  -- A damaged pose, outside the world, is passed over.
  if pose and body then pcall(body.set, body, pose) end
end

function Playback:tick()
  local tick = self.ticks + 1
  self.ticks, self.level = tick, self.recorded.levels[tick] or self.level
  self.sim:tick(self.recorded.frames[tick])
  if
    not self.differs_at and recording.shorten(digest.hash(self.sim)) ~= self.recorded.hashes[tick]
  then
    self.differs_at = tick
  end
  if self.differs_at then self:haunt() end
end

---Where the packs give no body to move, the ghost is a light with a camera of its own.
function Playback:draw()
  local pose = self.differs_at and self:pose_at(self.ticks)
  if not pose then return end
  local at, line = vec3(pose.position), {}
  for tick = math.max(1, self.ticks - TICKS_OF_LINE), self.ticks + TICKS_OF_LINE do
    local recorded = self.recorded.poses[tick]
    line[#line + 1] = recorded and vec3(recorded[1], recorded[2], recorded[3])
  end
  if line[2] then graphics.line(line, { color = GHOST .. "90", through_walls = true }) end
  if not self.sim.state.tracked then
    local forward = vec3.heading(pose.yaw or 0, (pose.pitch or 0) / 2)
    graphics.camera { position = at - forward * CHASE + { 0, 2, 0 }, forward = forward }
    graphics.sprite { position = at, size = 2, color = GHOST, glow = 2 }
  end
  local words = ("Ghost: the game now differs from the recording, from tick %d"):format(
    self.differs_at
  )
  graphics.text(
    words,
    { x = graphics.size() / 2, y = 680, align = "center", color = GHOST, shadow = true }
  )
end

return Playback
