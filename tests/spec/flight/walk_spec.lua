local expect = require "support.expect"
local flight = require "alula.flight"
local flying = require "support.flying"
local quat = require "alula.quat"
local shapes = require "support.shapes"

local above, below, near = flying.above, flying.below, flying.near
local everywhere = flying.everywhere(it)

local walk = flight.walk { speed = 5, jump = 8, gravity = 20 }

local function standing(scene, x)
  local floor = scene:box({ 0, -1, 0 }, { 100, 2, 100 })
  local body = scene:body { position = { x or 0, 0.5, 0 } }
  scene:fly(body, walk, {}, 0.1)
  return body, floor
end

-- Its foot is at z = −2, and it rises toward −Z.
local function ramp(scene, degrees)
  local tilt = quat.angles(0, math.rad(degrees))
  return scene:box(tilt:rotate { 0, -1, -20 } + { 0, 0, -2 }, { 10, 2, 40 }, tilt)
end

describe("walk", function()
  everywhere("jumps once, to the same height at any rate, and lands", function(scene)
    local body, top, landings = standing(scene), 0, 0
    scene:fly(
      body,
      walk,
      function(time)
        return { jump = time < 0.3 }
      end,
      1.5,
      function(report)
        top = math.max(top, scene:place(body).y)
        landings = landings + (report.landed and 1 or 0)
      end
    )
    near(0.5 + 8 * 8 / 40, top, 0.01)
    assert.equal(1, landings)
    expect.near_vector({ 0, 0.5, 0 }, scene:place(body), 1e-6)
  end)

  everywhere("goes up and down a slope without leaving it, and stands on it", function(scene)
    local body = standing(scene)
    ramp(scene, 40)
    local function grounded(_, move, time)
      assert(body.grounded)
      if time > 1 then near(5, math.abs(move.z) / scene.dt, 0.01) end
    end
    scene:fly(body, walk, { forward = 1 }, 3, grounded)
    above(10, scene:place(body).y)
    near(5 * math.tan(math.rad(40)), body.velocity.y, 0.01)
    scene:fly(body, walk, {}, 3)
    scene:fly(body, walk, {}, 0.5, function(_, move)
      below(1e-8, move:length())
    end)
    scene:fly(body, walk, { forward = -1 }, 4, grounded)
    near(0.5, scene:place(body).y, 1e-6)
  end)

  everywhere("slides along a slope that is too steep", function(scene)
    local body = standing(scene, -4)
    ramp(scene, 60)
    scene:fly(body, walk, { forward = 0.8, right = 0.6 }, 2, function()
      assert(body.grounded)
      near(0.5, scene:place(body).y, 1e-4)
    end)
    near(3, body.velocity.x, 1e-3)
  end)

  everywhere("climbs stairs at full speed, but not a ledge", function(scene)
    local body = standing(scene)
    for stair = 1, 5 do
      scene:box({ 0, 0, -22 - 0.6 * stair }, { 10, 0.6 * stair, 40 })
    end
    scene:box({ 0, 1.5, -30 }, { 10, 1.4, 40 })
    scene:fly(body, walk, { forward = 1 }, 3, function(_, move, time)
      assert(body.grounded)
      if time > 0.7 and time < 1.8 then near(5, -move.z / scene.dt, 0.1) end
    end)
    expect.near_vector({ 0, 2, -9.5 }, scene:place(body), 1e-4)
  end)

  everywhere("crosses rolling terrain without a hop or a snag", function(scene)
    local heights = {}
    for i = 0, 40 * 40 - 1 do
      heights[i + 1] = math.sin(i % 40 * 0.5) + math.cos(math.floor(i / 40) * 0.4)
    end
    scene:add { shape = "heightfield", heights = heights, columns = 40, position = { -5, 0, -35 } }
    local body = scene:body { position = { 0, 3, 0 }, yaw = -0.7 }
    scene:fly(body, walk, { forward = 1 }, 7, function(_, move, time)
      if time < 2 then return end
      assert(body.grounded)
      near(5, math.sqrt(move.x ^ 2 + move.z ^ 2) / scene.dt, 0.05)
    end)
  end)

  everywhere("stays put on a floor that moves and turns", function(scene)
    local body, floor = standing(scene, 4)
    scene:fly(
      body,
      walk,
      function(time)
        local place = { 6 * time, 2 * math.sin(3 * time) - 1, 0 }
        floor:set { position = scene.origin + place, rotation = quat.angles(time) }
      end,
      3,
      function()
        assert(body.grounded)
      end
    )
    local expected = floor.position + floor.rotation:rotate { 4, 1.5, 0 }
    expect.near_vector(expected, body.position, 1e-3)
    near(3, body.yaw, 1e-6)
  end)

  everywhere("falls off an edge or a removed floor, with grace to jump if asked", function(scene)
    local body, floor = standing(scene)
    local forgiving = flight.walk { jump_grace = 0.2 }
    scene:fly(body, forgiving, {}, 0.1)
    floor:remove()
    scene:fly(body, forgiving, {}, 0.1)
    assert.is_false(body.grounded)
    scene:fly(body, forgiving, { jump = true }, 0.1)
    near(5, body.velocity.y, 1e-6)

    scene:add(shapes.sheet(2))
    scene:fly(body, walk, {}, 1)
    scene:fly(body, walk, { forward = 1 }, 4)
    near(-55, body.velocity.y, 1e-9)
  end)

  everywhere("can jump out of a steep gully", function(scene)
    for side = -1, 1, 2 do
      local tilt = quat.angles(0, 0, side * math.rad(65))
      scene:box(tilt:rotate { 0, -1, 0 }, { 20, 2, 20 }, tilt)
    end
    local body = scene:body { position = { 0.3, 4, 0 } }
    scene:fly(body, walk, {}, 2)
    scene:fly(body, walk, {}, 0.5, function()
      assert(body.grounded)
    end)
    scene:fly(body, walk, { jump = true }, 0.2)
    above(2, scene:place(body).y)
  end)
end)
