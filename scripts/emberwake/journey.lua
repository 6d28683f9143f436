-- Begins levels, saves at each beacon, resumes from one, and keeps the best times.
local course = require "course"
local dragon = require "dragon"
local embers = require "embers"
local flying = require "flying"
local game = require "alula.game"
local ghost = require "ghost"
local input = require "alula.input"
local level = require "alula.level"
local progress = require "progress"

---@type {level: string?, trial: boolean?, resume: boolean?, to_beat: number?}
local journey = game.state "journey"

game.on("begin", function(request)
  level.start(request.level)
  journey.level, journey.trial = request.level:lower(), request.trial
  journey.resume = not request.fresh and not request.trial
end)

---@param checkpoint? emberwake.Checkpoint
local function resume(checkpoint)
  dragon.home = checkpoint and level.find(checkpoint.beacon)
  if not checkpoint or not dragon.home or not dragon.body then return end
  for _, id in ipairs(checkpoint.done) do
    course.state.done[id] = -math.huge
  end
  course.state.earlier = checkpoint.seconds
  flying.go_home()
  embers.add(dragon.body.position, "sway", checkpoint.embers)
end

game.on("level_start", function(name)
  if name ~= journey.level then
    journey.level, journey.trial, journey.resume = name, false, false
  end
  course.state.trial, journey.to_beat = journey.trial == true, progress.saved(name).best
  if journey.resume then resume(progress.saved(name).checkpoint) end
  journey.resume = false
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
  local record = progress.record(level.name)
  record.finished = true
  if not outcome.timed then
    record.checkpoint = nil
  elseif outcome.seconds < (progress.saved(level.name).best or math.huge) then
    local adjusters = game.adjusters "emberwake"
    record.best, record.medal, record.ghost = outcome.seconds, outcome.medal, ghost.recording()
    record.adjusted_by = adjusters[1] and adjusters or nil
  end
  game.save()
end)

game.on("tick", function()
  if not dragon.body or not input.pressed "retry" then return end
  if course.is_timed() then
    level.restart()
  else
    game.emit "give_up"
  end
end)

return journey
