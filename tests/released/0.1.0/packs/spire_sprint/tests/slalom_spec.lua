local course = require "emberwake:course"
local player = require "emberwake:player"
local test = require "alula.test"

test.case("flapping from gate to gate wins gold", function()
  test.start "slalom"
  test.fly(30, function()
    local gate, body = course.next(), player.body
    if not gate then return false end
    local yaw, pitch = (gate.position - body.position):angles()
    return { turn = 4 * (yaw - body.yaw), pitch = 4 * (pitch - body.pitch), flap = true }
  end)
  test.equal(#test.events "emberwake:passed", 6)
  test.equal(test.events("emberwake:finished")[1].medal, "gold")
end)
