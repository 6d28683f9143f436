-- What computer pilots do: race the gates, or make passes at the nearest foe.
local craft = require "seaplane"
local game = require "alula.game"
local guns = require "guns"
local level = require "alula.level"
local racing = require "racing"

-- After a pass it breaks away, which gives a person the chance to get on its tail.
local BREAK_WITHIN, BREAK_SECONDS, CHASE_SECONDS = 45, 3, 9

---@param plane gannet.Plane
---@return alula.PilotGoals
function craft.goals(plane)
  if level.all("gate")[1] then return racing.goals(plane) end
  local target = guns.nearest(plane)
  plane.quarry = nil
  if not target then return {} end
  plane.chased_since = plane.chased_since or level.time
  local is_tired = level.time - plane.chased_since > CHASE_SECONDS + plane.number % 4
  local is_plane = getmetatable(target) == "body"
  local is_close = target.position:distance(plane.body.position)
    < BREAK_WITHIN * (is_plane and 1 or 3)
  if is_close or is_tired and not craft.players.is_person(plane) then
    plane.chased_since = level.time + BREAK_SECONDS
  end
  if level.time < plane.chased_since then
    return { evade = target.position, seek = craft.players.start().position, speed = 48 }
  end
  local quarry = is_plane and target or target.position
  plane.quarry = quarry
  return {
    pursue = quarry,
    speed = plane.is_raider and 50 or 70,
    stand_off = plane.is_raider and 0 or 90,
  }
end

game.on("joined", function(who)
  local pilot = craft.players.of(who.player).pilot
  if pilot then pilot:set { shot_speed = guns.SPEED, keep_apart = 9 } end
end)
