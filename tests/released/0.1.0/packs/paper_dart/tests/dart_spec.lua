local dart = require "dart"
local game = require "alula.game"
local level = require "alula.level"
local test = require "alula.test"

test.case("a steady hand takes every hoop, and the best score is kept", function()
  test.start "rooftops"
  local hoops = level.all "hoop"
  test.fly(80, function()
    local hoop, body = hoops[dart.hoops + 1], dart.body
    if not hoop then return false end
    local yaw, pitch = (hoop.position - body.position):angles()
    return { turn = 5 * (yaw - body.yaw), pitch = 5 * (pitch - body.pitch) }
  end)
  test.equal(game.storage.best, #hoops)
end)

test.case("a crash ends the flight, and a throw begins another", function()
  test.start "rooftops"
  test.fly(6, { pitch = -0.4 })
  test.equal(dart.crashed, true)
  test.fly(0.1, { throw = true })
  test.equal(dart.crashed, false)
  test.near(dart.body.position, { 0, 60, 0 }, 3)
end)
