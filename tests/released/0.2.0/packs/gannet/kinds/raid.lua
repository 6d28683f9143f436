-- The goal `raid`: waves of skuas to shoot down before three planes a player are lost.
local course = require("racing").course
local damage = require "damage"
local game = require "alula.game"
local guns = require "guns"
local level = require "alula.level"
local sequence = require "alula.sequence"
local vec3 = require "alula.vec3"

local players = course.players

local FROM_AFAR, LIVES = 750, 3

local state = game.level_state("raid", { wave = 0, lives = LIVES })

---@return integer count of the raiders, and of the airship's engines, that are left
local function foes_left()
  return #guns.targets(players.first --[[@as gannet.Plane]])
end

---@return alula.Object
local function the_raid()
  return level.all("raid")[1]
end

local function send_wave()
  local raid = the_raid()
  state.wave = state.wave + 1
  local count = raid.options.waves[state.wave] + players.people() - 1
  local bearing = raid.options.bearing + 1.1 * (state.wave - 1)
  for rank = 1, count do
    local out = vec3.heading(bearing + 0.07 * (rank - count / 2))
    local place = {
      position = raid.position + out * (FROM_AFAR + 25 * rank),
      yaw = bearing + math.pi,
      speed = 50,
    }
    local skill = math.min(1, raid.options.skill + 0.08 * state.wave)
    damage.make_raider(
      players.add({ skill = skill, seed = rank, clearance = 12 }, place) --[[@as gannet.Plane]]
    )
  end
  game.emit("wave", { number = state.wave, count = count })
  if state.wave == #raid.options.waves and raid.options.airship then
    level.spawn("airship", { position = raid.position + { 0, 40, 0 } })
  end
end

local wave
wave = sequence.define("wave", {
  sequence.wait(2),
  send_wave,
  sequence.wait_until(function()
    return foes_left() == 0
  end),
  function()
    if state.wave < #the_raid().options.waves then return wave:start() end
    for number = 1, players.people() do
      course.reach(the_raid(), players.of(number))
    end
  end,
})

game.define("kind", "raid", {
  required = { waves = "table" },
  options = { skill = 0.3, bearing = 0, airship = false, waits = false },
  build = function()
    return { goal = { label = "goal.raid", detour = guns.detour } }
  end,
})

game.on("level_start", function()
  if the_raid() and not the_raid().options.waits then wave:start() end
end)

game.on("scramble", function()
  wave:start()
end)

game.on("wrecked", function(wreck)
  if not the_raid() or wreck.player > players.people() then return end
  state.lives = state.lives - 1 / players.people()
  for number = 1, state.lives < 0.01 and players.people() or 0 do
    course.finish(true, players.of(number))
  end
end)

return state
