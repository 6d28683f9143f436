-- A place to return to, which is no goal. Passing within its `radius` makes it the checkpoint. One
-- that is `on_foot` is on a road: a dragon that falls off the road into a gale returns there on foot.
local dragon = require "dragon"
local game = require "alula.game"

local FALLEN = 10

game.define("kind", "perch", {
  options = { on_foot = false },
  optional = { radius = "positive" },
  build = function(options)
    return {
      colliders = {
        options.radius and { shape = "sphere", radius = options.radius, trigger = true },
      },
    }
  end,
  enter = function(perch, body)
    if body == dragon.body and (dragon.on_foot or not perch.options.on_foot) then
      dragon.home = perch
    end
  end,
})

---@return alula.Object? perch on a road, if that is the dragon's home
local function road_perch()
  local home = dragon.home
  return home
      and not home.removed
      and home.kind == "emberwake:perch"
      and home.options.on_foot
      and home
    or nil
end

game.on("placed", function()
  if not road_perch() then return end
  dragon.body:set { speed = 0 }
  dragon.mode, dragon.on_foot = dragon.side_on and "emberwake:side_walk" or "emberwake:walk", true
end)

game.on("tick", function()
  local perch = dragon.body and dragon.gale > 0 and road_perch()
  if perch and dragon.body.position.y < perch.position.y - FALLEN then game.emit "give_up" end
end)
