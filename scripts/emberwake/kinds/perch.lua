-- A place to return to. With a `radius` it is a checkpoint on a road: a dragon that walks through it,
-- and then falls off the road into a gale, is put back there on its feet.
local dragon = require "dragon"
local game = require "alula.game"

local FALLEN = 10

game.define("kind", "perch", {
  optional = { radius = "positive" },
  build = function(options)
    return {
      colliders = {
        options.radius and { shape = "sphere", radius = options.radius, trigger = true },
      },
    }
  end,
  enter = function(perch, body)
    if body == dragon.body and dragon.on_foot then dragon.home = perch end
  end,
})

---@return alula.Object? perch on a road, if that is the dragon's home
local function road_perch()
  local home = dragon.home
  return home
      and not home.removed
      and home.kind == "emberwake:perch"
      and home.options.radius
      and home
    or nil
end

game.on("placed", function()
  if not road_perch() then return end
  dragon.body:set { speed = 0 }
  dragon.mode, dragon.on_foot = dragon.course and "emberwake:side_walk" or "emberwake:walk", true
end)

game.on("tick", function()
  local perch = dragon.body and dragon.gale > 0 and road_perch()
  if perch and dragon.body.position.y < perch.position.y - FALLEN then game.emit "give_up" end
end)
