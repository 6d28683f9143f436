-- The kit's gates, as rings of stone that give a push.
local course = require "course"
local effects = require "art.effects"
local game = require "alula.game"
local graphics = require "alula.graphics"
local level = require "alula.level"
local new_gates = require "kit_courses:gates"
local player = require "player"
local ring = require "art.gate"
local solid = require "kinds.solid"

local gate_thrust = game.tunable("gate_thrust", 14, { min = 0, max = 100, unit = "m/s²" })

local BOOST_SECONDS = 0.6

local boost = game.level_state("boost", { until_time = 0 })

new_gates(game, course, {
  radius = 9,
  build = solid.remember(function(options)
    return solid.of(ring(options), { surface = "slick" })
  end),
  is_home = function()
    return not level.all("beacon")[1]
  end,
  draw = function(gate, alpha, is_next, since)
    solid.draw(gate, alpha)
    local radius = gate.options.radius
    if since and since < 1 then effects.burst(gate.position, since, nil, radius / 3) end
    if not is_next then return end
    effects.halo(gate.position, gate.rotation, radius * (0.9 + 0.04 * math.sin(5 * game.time)))
    -- The glow is for finding it. Near to, it would only fill the view.
    local far = math.min(1, gate.position:distance((graphics.ray(0, 0))) / (6 * radius) - 1)
    local color = { 1, 0.71, 0.31, 0.28 * far }
    if far > 0 then
      graphics.sprite { position = gate.position, size = 3.4 * radius, color = color }
    end
  end,
})

game.on("passed", function()
  boost.until_time = game.time + BOOST_SECONDS
end)

game.on("tick", function()
  if game.time < boost.until_time then player.blow { thrust = gate_thrust.value } end
end)
