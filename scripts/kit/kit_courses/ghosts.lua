-- Ghosts to race in a timed run: the player's best, a friend's shared run, and the author's.
local ghost = require "alula.ghost"
local graphics = require "alula.graphics"
local level = require "alula.level"

-- Twenty minutes of samples at most. Nearer than CLEAR_OF metres, a ghost would hide the player.
local TICKS_APART, MOST, CLEAR_OF = 24, 6000, 3
local SECONDS_APART = TICKS_APART / 120

local LIGHTS = { best = "#9fe8ff", rival = "#ff9fd0", author = "#ffe08a" }

---@param game alula.game
---@param course kit.Course
---@param records kit.Records
---@param draw fun(pose: alula.GhostPose, seconds: number, whose: "best"|"rival"|"author")
---@return kit.Ghosts
return function(game, course, records, draw)
  ---@class kit.Ghosts
  local ghosts = {}
  local run, first = game.level_state("ghost", { samples = {}, ticks = 0 }), course.players.first

  game.define("kind", "ghost", { required = { samples = "string" } })

  game.on("tick", function()
    local is_due = run.ticks % TICKS_APART == 0 and #run.samples < MOST
    if first.body and is_due and course.is_timed() then
      table.insert(run.samples, ghost.sample(first.body))
    end
    run.ticks = run.ticks + 1
  end)

  game.on("new_best", function()
    local record = records.record(level.name)
    record.ghost, record.seed = table.concat(run.samples, " "), level.data.seed
  end)

  game.on("alula:run_received", function(shared)
    local rival = { ghost = shared.ghost, text = shared.text, confirmed = shared.confirmed }
    rival.seed = shared.data and shared.data.seed
    records.record(shared.level).rival = rival
    game.save()
    local request = { level = shared.level, trial = true }
    request.seed = rival.seed
    game.emit("begin", request)
  end)

  local cache = {}

  ---@param whose "best"|"rival"|"author"
  ---@param seconds number since the level began
  ---@return alula.GhostPose?
  function ghosts.at(whose, seconds)
    local record, placed = records.saved(level.name), level.all(game.id .. ":ghost")[1]
    local samples = whose == "best" and record.seed == level.data.seed and record.ghost
      or whose == "rival" and record.rival and record.rival.seed == level.data.seed and record.rival.ghost
      or whose == "author" and placed and placed.options.samples
    if not samples then return end
    if not cache[whose] or cache[whose].samples ~= samples then
      cache[whose] = { samples = samples, ghost = ghost.read(samples, SECONDS_APART) }
    end
    return cache[whose].ghost:at(seconds)
  end

  game.on("draw", function(alpha, seconds)
    local player = course.players.shown()
    if not player or course.state.outcome or not course.is_timed() then return end
    for whose, color in pairs(LIGHTS) do
      local pose = ghosts.at(whose, level.time + (alpha - 2) / 120)
      local distance = pose and pose.position:distance(player.body.position) or 0
      if pose and distance >= CLEAR_OF then
        draw(pose, seconds, whose)
        -- A little way off it is too faint to follow without a light.
        local light = { position = pose.position + { 0, 2.5, 0 }, color = color, glow = 3 }
        light.size = math.min(distance / 8, 6)
        graphics.sprite(light)
      end
    end
  end)

  return ghosts
end
