local player = require "emberwake:player"
local test = require "alula.test"

test.case("the line holds the dragon, and draws it in", function()
  test.start "gorge"
  test.fly(0.1, { grapple = true })
  local anchor = test.events("caught")[1].anchor
  local length = player.body.position:distance(anchor)
  test.fly(3, { grapple = true })
  test.equal(player.mode, "grappling_hook:swing")
  test.near(player.body.position:distance(anchor), length - 3 * 6, 1)
end)

test.case("letting go returns to a glide, with the speed of the swing", function()
  test.start "gorge"
  test.fly(2, { grapple = true })
  local speed = player.body.velocity:length()
  test.fly(0.05)
  test.equal(player.mode, "emberwake:glide")
  test.near(player.body.velocity:length(), speed, 1)
end)
