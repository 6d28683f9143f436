-- Each gives the slot of a rank, in metres from the leader: right, up, back. It must depend on its
-- arguments alone, since flocks ask again only when their count changes or this file is saved.
local game = require "alula.game"

local GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))

local IN_THE_V = 30

---@param rank number
---@return number from 0 to 1, in no pattern that the eye can find
local function scatter(rank)
  return rank * rank * 0.754878 % 1 * (rank < 0 and 97 or 1) % 1
end

-- Long arms would leave the picture, so a full V starts another beneath it. A great flock spreads
-- into two wings, which sweep forward to stay in view and leave the way ahead clear.
game.define("formation", "v", function(rank)
  if rank > IN_THE_V then
    local span, feather = 0.62 * math.sqrt(rank - IN_THE_V), scatter(rank) ^ 2
    local lift = 0.022 * span * span - 1.2 - feather * (0.8 + 0.5 * span)
    return (rank % 2 * 2 - 1) * (4 + span), lift, (0.5 * scatter(-rank) - 1.5) * span + 2 * feather
  end
  local pair = math.floor((rank - 1) / 2)
  local along, layer = pair % 5 + 1, math.floor(pair / 5)
  local side = rank % 2 == 1 and -1 or 1
  return side * (0.9 + 0.7 * along), -0.9 - 0.45 * layer, 0.5 * along - 1.5 - 0.5 * layer
end)

game.define("formation", "line", function(rank)
  return 0, -0.6, 3 + 0.7 * rank
end)

-- All behind the leader, so that side-on it hides nothing.
game.define("formation", "comet", function(rank)
  local behind, angle = 1.3 * math.sqrt(rank), rank * GOLDEN_ANGLE
  return 0.15 * behind * math.cos(angle), 0.15 * behind * math.sin(angle), 3.5 + behind
end)

game.define("formation", "ring", function(rank, count)
  local angle = 2 * math.pi * rank / count
  local radius = math.max(3.4, count / 10)
  return radius * math.sin(angle), radius * math.cos(angle), -1
end)

-- A sunflower's spiral fills a disc evenly at any count, and a second angle gives it depth.
game.define("formation", "cloud", function(rank)
  local radius, angle = 2.6 + 0.3 * math.sqrt(rank), rank * GOLDEN_ANGLE
  return radius * math.cos(angle),
    0.55 * radius * math.sin(angle),
    radius * 0.6 * math.sin(rank * 1.7)
end)
