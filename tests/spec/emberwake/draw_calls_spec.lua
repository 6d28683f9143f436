local Game = require "support.game"
local display = require "alula.native.display"
local graphics = require "alula.graphics"
local picture = require "support.picture"
local vec3 = require "alula.vec3"

local LEVELS =
  { "first_light", "orchard", "ramparts", "pilgrims_road", "broken_ring", "last_beacon" }

describe("Emberwake's levels", function()
  setup(function()
    picture.open("high")
  end)
  teardown(display.close)

  for _, name in ipairs(os.getenv("ALULA_SANITIZED") and { "last_beacon" } or LEVELS) do
    it("draw in under 150 calls, with all of the level in view: " .. name, function()
      local game = Game.start({ emberwake = true, level = "emberwake:" .. name }):tick(2)
      local goals, middle = game:state("emberwake", "course").goals, vec3()
      for _, goal in ipairs(goals) do
        middle = middle + goal.position / #goals
      end
      local from = goals[1].position
      local stats = picture.take(function()
        game.sim:draw(1, 0)
        graphics.camera { position = from, forward = middle - from, fov = 2.4 }
      end)
      assert.equal("", game:errors())
      assert.is_true(stats.draw_calls > 30 and stats.draw_calls < 150, stats.draw_calls)
    end)
  end
end)
