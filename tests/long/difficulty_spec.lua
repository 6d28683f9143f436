local pilots = require "support.pilots"

describe("the difficulty of", function()
  for _, name in ipairs(pilots.LEVELS) do
    it(name .. " lets a novice finish, and keeps gold for the quick lines", function()
      assert.equal("gold", assert(pilots.race(name, "expert").outcome).medal)
      assert.equal("silver", assert(pilots.race(name, "steady").outcome).medal)
      local novice = assert(pilots.race(name, "novice").outcome)
      assert.is_true(novice.medal == "silver" or novice.medal == "bronze")
      assert.is_nil(pilots.race(name, "flapper").outcome)
    end)
  end

  it("the crossing is too much for flapping alone, but not with the assist", function()
    local function crosses(is_assisted)
      local game = pilots.start("first_light", {})
      local course, dragon = game:state("emberwake", "course"), game:state("emberwake", "dragon")
      game.sim.state.overrides, game.sim.tuned =
        { ["emberwake:endless_wingbeats"] = is_assisted }, {}
      local brink = 1
      while course.goals[brink].id ~= "brink" do
        brink = brink + 1
      end
      for i = 1, brink do
        course.done[course.goals[i].id] = 0
      end
      dragon.body:set { position = course.goals[brink].position + { 0, 25, 0 } }
      local far_side = game.sim.state.level.objects["far side"].position
      return pilots.fly(game, "flapper", 100, function()
        return dragon.body.position:distance(far_side) < 30
      end) < 100
    end
    assert.same({ false, true }, { crosses(false), crosses(true) })
  end)
end)
