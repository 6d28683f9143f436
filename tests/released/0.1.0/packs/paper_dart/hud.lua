local dart = require "dart"
local game = require "alula.game"
local graphics = require "alula.graphics"
local text = require "alula.text"

game.on("draw", function()
  if not dart.body then return end
  local middle = graphics.size() / 2
  local score = text.get("score", { hoops = dart.hoops, best = game.storage.best or 0 })
  graphics.text(
    score,
    { x = middle, y = 30, size = 30, align = "center", bold = true, shadow = true }
  )
  local prompt = text.get(dart.crashed and "crashed" or "steer")
  graphics.text(prompt, { x = middle, y = 660, align = "center", shadow = true })
end)
