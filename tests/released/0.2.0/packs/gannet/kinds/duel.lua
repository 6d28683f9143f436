-- The goal `duel`: every plane for itself, until one has shot down enough of the others.
local course = require("racing").course
local game = require "alula.game"
local guns = require "guns"
local level = require "alula.level"
local vec3 = require "alula.vec3"

local players = course.players

local PLANES, RING = 4, 420

game.define("kind", "duel", {
  options = { downs = 5, skill = 0.45 },
  build = function()
    return { goal = { label = "goal.duel", detour = guns.detour } }
  end,
})

---Each comes back on its own side of the arena, facing in.
---@param plane kit.Player
local function take_corner(plane)
  local duel = level.all("duel")[1]
  if not duel then return end
  local bearing = (plane.number + 0.5) * 2 * math.pi / PLANES
  plane.body:set { position = duel.position + vec3.heading(bearing) * RING, yaw = bearing + math.pi }
end

game.on("placed", function(who)
  take_corner(assert(players.of(who.player)))
end)

game.on("level_start", function()
  local duel = level.all("duel")[1]
  for rank = players.people() + 1, duel and PLANES or 0 do
    players.add { skill = duel.options.skill, seed = rank, clearance = 12 }
  end
end)

game.on("wrecked", function(wreck)
  local duel, winner = level.all("duel")[1], wreck.by and players.of(wreck.by)
  if not (duel and winner and winner.downs == duel.options.downs) or course.is_over() then
    return
  end
  local ranked = { unpack(players.all()) }
  table.sort(ranked, function(a, b)
    return a.downs > b.downs or a.downs == b.downs and a.number < b.number
  end)
  -- A lone player who loses has no time to keep.
  for _, plane in ipairs(ranked) do
    course.finish(plane ~= winner and plane.number == 1 and players.people() == 1, plane)
  end
end)
