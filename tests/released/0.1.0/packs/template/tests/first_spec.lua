local game = require "alula.game"
local test = require "alula.test"

test.case("flying straight on passes the first gate", function()
  test.start "first"
  test.fly(4)
  test.equal(game.state("score").gates, 1)
end)
