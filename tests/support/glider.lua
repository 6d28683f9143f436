-- A pack of one glider, which is quicker to simulate than Emberwake.
local scratch = require "support.scratch"

local glider = {}

glider.MAIN = [[
local flight, game = require "alula.flight", require "alula.game"
local input, level = require "alula.input", require "alula.level"
game.define("action", "turn", { keys = { "a", "-d" }, mouse = "-x" })
game.define("action", "pitch", { keys = { "s", "-w" } })
game.define("action", "flap", { keys = "space" })
game.define("kind", "rock", { build = function() return { colliders = { { shape = "sphere", radius = 9 } } } end })
local turn_rate = game.tunable("turn_rate", 1, { min = 0.1, max = 4 }) -- 1 is loose
local mode = game.tuned(flight.glide, {
  turn_rate = turn_rate, steer_response = 10, brake = 20, stall_speed = 3,
  max_speed = game.tunable('max_speed',60),
  mass = game.tunable("mass", 2 * 5),
})
local s = game.state("s", { flaps = 0, luck = 0 })
game.on("level_start", function()
  s.body = flight.body { speed = 20 + (game.storage.bonus or 0) }
  game.set_player(s.body)
end)
game.on("tick", function(dt)
  if not s.body then return end
  if input.pressed "flap" then
    s.flaps, s.luck, game.storage.flaps = s.flaps + 1, math.random(), s.flaps + 1
    print "flap"
    game.save()
  end
  local yaw = input.value "turn" + input.travel "turn" / 50
  level.move(s.body, mode.value, { yaw = yaw, pitch = input.value "pitch", flap = input.down "flap" }, dt)
  if s.body.position:length() > 3000 then level.restart() end
end)
]]

function glider.pack()
  return scratch.pack("p", {
    ["main.lua"] = glider.MAIN,
    ["levels/sky.lua"] = 'local place = require("alula.level").place\n\nplace.rock { position = { 0, 0, -400 } }',
  }, 'start = "sky"')
end

return glider
