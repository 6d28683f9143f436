-- What the player feels through a pad: an event, its strength, and its length in seconds.
local game = require "alula.game"
local input = require "alula.input"

local SHAKES = {
  knocked = { 0.9, 0.3 },
  lit = { 0.5, 0.8 },
  struck = { 0.6, 0.25 },
  felled = { 0.8, 1 },
  woke = { 0.5, 0.6 },
  seated = { 0.5, 0.2 },
  passed = { 0.2, 0.1 },
  tumbled = { 1, 0.5 },
  rolled = { 0.3, 0.2 },
  chained = { 0.15, 0.12 },
  stalling = { 0.35, 0.5 },
  burnt = { 0.4, 0.15 },
  exhausted = { 0.2, 0.05 },
  landed = { 0.3, 0.1 },
}

for event, shake in pairs(SHAKES) do
  game.on(event, function()
    input.rumble(shake[1], shake[2])
  end)
end
