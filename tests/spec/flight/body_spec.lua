local expect = require "support.expect"
local flight = require "alula.flight"
local flying = require "support.flying"
local state = require "alula.native.state"
local vec3 = require "alula.vec3"

local above, below, near = flying.above, flying.below, flying.near
local everywhere = flying.everywhere(it)

local DT = 1 / 120

local function custom(step)
  return flight.custom { step = step }
end

describe("a body", function()
  it("starts with the documented defaults, moving along its nose", function()
    local body = flight.body()
    assert.same({ 0.5, 0, 0, 0, 0 }, { body.radius, body.yaw, body.pitch, body.roll, body.speed })
    body:set { yaw = 1, pitch = 0.5, speed = 7 }
    expect.near_vector(vec3.heading(1, 0.5) * 7, body.velocity)
  end)

  it("is drawn between its last two steps, but not across a jump", function()
    local body, cruise = flight.body { speed = 20 }, flight.cruise { turn_rate = 1, bank = 0 }
    body:step(cruise, { yaw = 1 }, 0.1)
    local before = body.position
    body:step(cruise, { yaw = 1 }, 0.1)
    local position, rotation = body:pose(0.5)
    expect.near_vector(before:lerp(body.position, 0.5), position)
    expect.near_vector(vec3.heading(0.15), rotation:rotate { 0, 0, -1 })
    body:set { position = { 90, 0, 0 }, yaw = 2 }
    position, rotation = body:pose(0.1)
    expect.near_vector({ 90, 0, 0 }, position)
    expect.near_vector(vec3.heading(2), rotation:rotate { 0, 0, -1 })
    near(20, body.speed, 1e-9)
  end)

  everywhere("changes between any two modes with no jump", function(scene)
    local input = { forward = 0.5, right = 0.5, target = scene.origin + { 30, 0, -60 } }
    local settled = { hover = 8 * 0.5 ^ 0.5, orbit = 8 * 0.5 ^ 0.5, cruise = 20, custom = 12 }
    for _, from in ipairs(flying.all_modes()) do
      for _, to in ipairs(flying.all_modes()) do
        local body = scene:body { speed = 25, pitch = -0.3 }
        scene:fly(body, from, input, 0.5)
        local velocity = body.velocity
        scene:fly(body, to, input, 4, function(_, move)
          below(120, body.velocity:distance(velocity) / scene.dt)
          below(120, (move / scene.dt):distance(velocity) / scene.dt)
          velocity = body.velocity
        end)
        near(settled[to.kind] or body.speed, velocity:length(), 0.2)
      end
    end
  end)

  everywhere("is knocked off its line in every mode, and recovers", function(scene)
    scene:box({ 0, -1, 0 }, { 1000, 2, 1000 })
    local input = { target = scene.origin + { 0, 0.5, -10 } }
    for _, mode in ipairs(flying.all_modes()) do
      for _, knock in ipairs { vec3(12, 0, 0), vec3(0, 0, 12), vec3(0, 12, 0) } do
        local calm =
          scene:body { position = { 0, 0.5, 0 }, speed = mode.kind == "glide" and 9 or 0 }
        scene:fly(calm, mode, input, 0.2)
        local knocked = calm:clone()
        knocked:push(knock)
        scene:fly(calm, mode, input, 0.5)
        scene:fly(knocked, mode, input, 0.5)
        above(2, (knocked.position - calm.position):dot(knock) / 12)
        scene:fly(calm, mode, input, 3)
        scene:fly(knocked, mode, input, 3)
        expect.near_vector(calm.velocity, knocked.velocity, 0.1)
      end
    end
  end)
end)

describe("a custom mode", function()
  everywhere("moves as its function says, and is deflected", function(scene)
    scene:box({ 0, 0, -31 }, { 400, 400, 2 })
    local body = scene:body()
    local rocket = custom(function(self, input, dt)
      return self.velocity + self.forward * input.burn * dt
    end)
    scene:fly(body, rocket, { burn = 20 }, 1)
    expect.near_vector({ 0, 0, -20 }, body.velocity)
    scene:fly(body, rocket, { burn = 0 }, 2, function(_, move)
      near(20, move:length() / scene.dt, 1e-6)
    end)
    near(0, body.velocity.z, 1e-3)
    expect.near_vector(body.velocity / 20, body.forward, 1e-6)
  end)

  everywhere("faces along a wall that its function keeps pressing it against", function(scene)
    scene:box({ 0, 0, -6 }, { 400, 400, 2 })
    local body = scene:body()
    local pull = custom(function()
      return { 3, 0, -4 }
    end)
    scene:fly(body, pull, nil, 3)
    expect.near_vector({ 5, 0, 0 }, body.velocity, 1e-6)
    expect.near_vector({ 1, 0, 0 }, body.forward, 1e-3)
  end)

  it("counts a knock once, though the function builds on the velocity", function()
    local scene, body = flying.scene(120), flight.body { speed = 5 }
    local coast = custom(function(self)
      return self.velocity
    end)
    scene:fly(body, coast, nil, 0.1)
    body:push { 9, 0, 0 }
    scene:fly(body, coast, nil, 6)
    expect.near_vector({ 0, 0, -5 }, body.velocity, 1e-5)
    near(3, body.position.x, 0.1)
  end)

  it("survives a function that fails, recurses or changes everything", function()
    local scene, body = flying.scene(120), flight.body { speed = 5 }
    local floor, mode = scene:box({ 0, -1.5, 0 }, { 9, 2, 9 }), nil
    local function step_with(step)
      mode = custom(step)
      return function()
        body:step(mode, {}, DT, scene.world)
      end
    end
    local digest = state.digest { body }
    expect.raises(step_with(function() end), "the result of step is missing")
    expect.raises(
      step_with(function()
        return { 0 / 0, 0, 0 }
      end),
      "must be finite"
    )
    expect.raises(
      step_with(function()
        body:step(mode, {}, DT)
      end),
      "stack overflow"
    )
    assert.equal(digest, state.digest { body })
    step_with(function()
      body:step(flight.walk {}, {}, DT, scene.world)
      floor:remove()
      mode:set { walls = "stop", step = error }
      collectgarbage()
      return { 0, 0, 0 }
    end)()
    below(1, body.position:length())
  end)
end)

describe("bad input", function()
  it("changes nothing in a step of no time", function()
    for _, mode in ipairs(flying.all_modes()) do
      local body = flight.body { speed = 5 }
      local digest = state.digest { body }
      assert.is_false(body:step(mode, { yaw = 1, target = { 0, 0, 0 } }, 0).hit)
      assert.equal(digest, state.digest { body })
    end
  end)

  it("is refused by name, and leaves body and mode as they were", function()
    local body, glide = flight.body(), flight.glide {}
    local digest = state.digest { body, glide }
    for message, call in pairs {
      ["did you mean 'max_speed'"] = { flight.glide, { max_sped = 1 } },
      ["did you mean 'deflect'"] = { flight.cruise, { walls = "deflct" } },
      ["has no option 'walls'"] = { flight.hover, { walls = "stop" } },
      ["needs step"] = { flight.custom, {} },
      ["step must be a function"] = { flight.custom, { step = 1 } },
      ["above max_distance"] = { flight.orbit, { min_distance = 9, max_distance = 3 } },
      ["curve must be a function"] = { glide.set, glide, { mass = 2, curve = 3 } },
      ["higher pitch"] = { glide.set, glide, { mass = 2, curve = { { 1, 0 }, { 0, 0 } } } },
      ["in radians"] = { glide.set, glide, { curve = { { -45, 1 } } } },
      ["result must be finite"] = { glide.set, glide, { curve = math.sqrt } },
      ["radius must be from"] = { body.set, body, { yaw = 1, radius = 0 } },
      ["not both"] = { body.set, body, { speed = 1, velocity = { 1, 0, 0 } } },
      ["the limit is"] = { body.push, body, { 1e6, 0, 0 } },
      ["must be a mode"] = { body.step, body, "glide", {}, DT },
      ["did you mean 'pitch'"] = { body.step, body, glide, { ptich = 1 }, DT },
      ["yaw must be finite"] = { body.step, body, glide, { yaw = 0 / 0 }, DT },
      ["flap must be true"] = { body.step, body, glide, { flap = "yes" }, DT },
      ["dt must be from"] = { body.step, body, glide, {}, -1 },
      ["must be a world"] = { body.step, body, glide, {}, DT, body },
    } do
      expect.raises(function()
        call[1](unpack(call, 2))
      end, message)
    end
    assert.equal(digest, state.digest { body, glide })
  end)
end)
