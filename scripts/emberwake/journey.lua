-- Saves at each beacon, and resumes from one.
local course = require "course"
local dragon = require "dragon"
local embers = require "embers"
local game = require "alula.game"
local level = require "alula.level"
local players = require "players"
local progress = require "progress"

---@type {resumes: string?}
local journey = game.state "journey"

game.on("begin", function(request)
  journey.resumes = not request.fresh and not request.trial and request.level:lower() or nil
end)

---@param id string
---@return alula.Object?
local function find_beacon(id)
  for _, beacon in ipairs(level.all "beacon") do
    if beacon.id == id or beacon.options.formerly == id then return beacon end
  end
end

---@param checkpoint? emberwake.Checkpoint
local function resume(checkpoint)
  dragon.home = checkpoint and find_beacon(checkpoint.beacon)
  if not checkpoint or not dragon.home or not dragon.body then return end
  for _, id in ipairs(checkpoint.done) do
    course.state.done[id] = -math.huge
  end
  -- The course may have changed since the checkpoint was saved.
  for _, goal in ipairs(course.state.goals) do
    course.state.done[goal.id] = -math.huge
    if goal == dragon.home then break end
  end
  course.state.earlier = checkpoint.seconds
  dragon.bound_for = course.next() and course.next().position
  players.go_home(dragon)
  embers.add(dragon.body.position, "sway", checkpoint.embers)
end

game.on("level_start", function(name)
  if name == journey.resumes then resume(progress.saved(name).checkpoint) end
  journey.resumes = nil
end)

game.on("lit", function(lit)
  if course.is_timed() or course.state.outcome then return end
  local done = {}
  for id in pairs(course.state.done) do
    table.insert(done, id)
  end
  progress.record(level.name).checkpoint =
    { beacon = lit.beacon.id, done = done, embers = embers.count(), seconds = course.seconds() }
  game.save()
end)

game.on("finished", function(outcome)
  if outcome.timed then return end
  progress.record(level.name).checkpoint = nil
  game.save()
end)
