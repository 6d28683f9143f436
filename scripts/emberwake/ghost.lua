-- Records a timed run, and draws the best one so far beside the dragon.
local appearance = require "appearance"
local course = require "course"
local dragon = require "dragon"
local game = require "alula.game"
local ghosts = require "alula.ghost"
local graphics = require "alula.graphics"
local level = require "alula.level"
local progress = require "progress"

local ghost = {}

-- Twenty minutes of samples at most. Nearer than CLEAR_OF metres, a ghost would hide the dragon.
local TICKS_APART, MOST, CLEAR_OF = 24, 6000, 3
local SECONDS_APART = TICKS_APART / 120

local run = game.state("ghost", { samples = {}, ticks = 0 })

---The run so far, as text that can be saved.
---@return string
function ghost.recording()
  return table.concat(run.samples, " ")
end

game.on("level_start", function()
  run.samples, run.ticks = {}, 0
end)

game.on("tick", function()
  local body = dragon.body
  if body and run.ticks % TICKS_APART == 0 and #run.samples < MOST and course.is_timed() then
    table.insert(run.samples, ghosts.sample(body))
  end
  run.ticks = run.ticks + 1
end)

local cache = {}

---Where the best run was at this point of the level.
---@param seconds number
---@return alula.GhostPose?
function ghost.at(seconds)
  local recording = progress.saved(level.name).ghost or ""
  if cache.recording ~= recording then
    cache = { recording = recording, best = ghosts.read(recording, SECONDS_APART) }
  end
  return cache.best:at(seconds)
end

local look

game.on("draw", function(alpha, seconds)
  if not dragon.body or course.state.outcome or not course.is_timed() then return end
  local pose = ghost.at(level.time + (alpha - 2) / 120)
  if not pose or pose.position:distance(dragon.body.position) < CLEAR_OF then return end
  look = look or appearance.ghost()
  look:draw(pose, seconds)
  -- A little way off it is too faint to follow without a light.
  local size = math.min(pose.position:distance(dragon.body.position) / 8, 6)
  graphics.sprite {
    position = pose.position + { 0, 2.5, 0 },
    size = size,
    color = "#9fe8ff",
    glow = 3,
  }
end)

return ghost
