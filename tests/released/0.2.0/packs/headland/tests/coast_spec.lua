local flyer = require "flyer"
local land = require "land"
local test = require "alula.test"

test.case("flying straight up the canyon meets its wall, and rides it", function()
  test.start "coast"
  test.fly(30, function()
    return not flyer.body.riding and {}
  end)
  test.equal(flyer.body.riding.collider.shape, "terrain")
  test.fly(3)
  local at = flyer.body.position
  test.equal(at.y > land.ground:height(at.x, at.z), true)
end)

test.case("a dive toward the sea skims it", function()
  test.start "coast"
  test.fly(5, function()
    return not flyer.skimming and { pitch = -0.3 }
  end)
  test.near(flyer.body.position.y, 5, 0.5)
end)
