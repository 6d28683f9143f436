-- How followers fidget. Any pack can add to this list, and an edit shows on those already flying.
-- Amplitudes are metres on the leader's axes: { right, up, back }.
local game = require "alula.game"

game.define("motion", "none", {})
game.define("motion", "buzz", { jitter = { 0.25, 0.25, 0.25 } })
game.define("motion", "buzz_x", { jitter = { 0.35, 0, 0 } })

game.define("motion", "sway", {
  jitter = { 0, 0.08, 0.08 },
  sway = { 0.6, 0, 0 },
  sway_speed = { 2, 0, 0 },
})

game.define("motion", "bob", {
  jitter = { 0, 0.08, 0.08 },
  sway = { 0.6, 0.4, 0 },
  sway_speed = { 2, 3.1, 0 },
})

-- A function can do anything else, though it costs far more for each follower than data does.
game.define("motion", "spiral", function(time, index)
  local angle = 4 * time + index
  local radius = 0.45 + 0.25 * math.sin(time + index)
  return radius * math.cos(angle), radius * math.sin(angle), 0
end)
