-- A thin upright slab. A dragon that flies into it lengthwise stays in its plane, seen from the side.
local dragon = require "dragon"
local game = require "alula.game"

-- The most that the dragon may be heading across the slab, as a sine.
local STEEPEST_ENTRY = 0.6

game.define("kind", "side_on", {
  options = { length = 200, height = 80, thickness = 10 },
  state = { holds_dragon = false },
  build = function(options)
    local normal = options.rotation:rotate { 0, 0, 1 }
    local slab = {
      shape = "box",
      size = { options.length, options.height, options.thickness },
      trigger = true,
    }
    local right = options.rotation:rotate { 1, 0, 0 }
    return {
      normal = normal,
      right = right,
      view_yaw = normal:angles() + math.pi,
      colliders = { slab },
    }
  end,
  enter = function(slab, body)
    if body == dragon.body then slab.state.holds_dragon = true end
  end,
  leave = function(slab, body)
    if body ~= dragon.body then return end
    slab.state.holds_dragon = false
    if dragon.side_on == slab then dragon.side_on = nil end
  end,
  tick = function(slab)
    if not slab.state.holds_dragon or game.lookup("mode", dragon.mode).view ~= "chase" then
      return
    end
    if math.abs(dragon.body.forward:dot(slab.parts.normal)) < STEEPEST_ENTRY then
      dragon.side_on = slab
    end
  end,
})
