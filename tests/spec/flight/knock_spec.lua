local flight = require "alula.flight"
local physics = require "alula.physics"

describe("a body that is knocked back out of a trigger", function()
  it("does not enter it again on the way", function()
    local world, body, cruise =
      physics.world(), flight.body { speed = 14 }, flight.cruise { speed = 14 }
    world:add { shape = "sphere", radius = 3.9, trigger = true, position = { 0, 0, -5 } }
    local entries = 0
    for _ = 1, 40 do
      if body:step(cruise, nil, 1 / 120, world).entered[1] then
        entries = entries + 1
        body:push { 0, 0, 34 }
      end
    end
    assert.equal(1, entries)
  end)
end)
