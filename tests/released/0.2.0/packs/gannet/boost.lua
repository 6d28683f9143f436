-- Boost is earned by flying close to the water or the rock, and at each gate.
local game = require "alula.game"
local level = require "alula.level"
local players = require("seaplane").players

local close = game.tunable("skim_distance", 11, { min = 2, max = 40, unit = "m" })
local earning = game.tunable("boost_earning", 0.34, { min = 0, max = 2, unit = "/s" })
local spending = game.tunable("boost_spending", 0.3, { min = 0, max = 2, unit = "/s" })
local gate_boost = game.tunable("gate_boost", 0.15, { min = 0, max = 1 })

local SCENERY, TRICKLE, TICKS_APART = { layers = "default" }, 0.03, 6

game.on("tick", function(dt)
  for _, plane in ipairs(players.all()) do
    if math.floor(level.time * 120 + 0.5) % TICKS_APART == 0 then
      plane.is_skimming = not plane.is_held
        and level.world:nearest(plane.body.position, close.value, SCENERY) ~= nil
    end
    -- Computer pilots keep their distance, so they are given some for nothing.
    local gain = plane.is_skimming and earning.value or plane.pilot and 4 * TRICKLE or TRICKLE
    local cost = plane.is_boosting and spending.value * plane.throttle or 0
    plane.boost = math.max(0, math.min(1, plane.boost + (gain - cost) * dt))
  end
end)

game.on("passed", function(gate)
  local plane = assert(players.of(gate.player))
  plane.boost = math.min(1, plane.boost + gate_boost.value)
end)
