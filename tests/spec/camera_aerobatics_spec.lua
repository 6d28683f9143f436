local camera = require "alula.camera"
local expect = require "support.expect"
local flight = require "alula.flight"
local flying = require "support.flying"
local vec3 = require "alula.vec3"

local everywhere = flying.everywhere(it)
local below, angle = flying.below, flying.angle

local STUNT = flight.aerobatic { pitch_rate = 1.5, roll_rate = 3 }

-- Gives the fastest that the picture turned, in radians a second, between ticks as well as at them.
local function film(scene, rig, body, input, seconds, each)
  local fastest, last = 0, nil
  scene:fly(body, STUNT, input, seconds, function(_, _, time)
    local extra = each and each(time) or {}
    extra.anchor = body.position
    if extra.forward == nil then extra.rotation = body.rotation end
    rig:step(extra, scene.dt)
    for _, alpha in ipairs { 0.5, 1 } do
      local view = rig:view(alpha)
      last = last or view
      local turn = math.max(angle(last.forward, view.forward), angle(last.up, view.up))
      fastest, last = math.max(fastest, 2 * turn / scene.dt), view
    end
  end)
  return fastest
end

describe("a camera that follows a rotation", function()
  everywhere("goes through loops and rolls behind the craft, no faster than it", function(scene)
    local rig = camera.rig { view = "chase", shoulder = 0, boom = 10, lag = 0.2 }
    local body = scene:body { yaw = 2 }
    below(1.51, film(scene, rig, body, { pitch = 1 }, 9))
    flying.near(0.3, angle(rig.forward, body.forward), 1.5 * scene.dt)
    below(3.01, film(scene, rig, body, { roll = 1 }, 3.5))
    film(scene, rig, body, {}, 3)
    expect.near_vector(body.position - body.forward * 10, rig.position, 1e-6)
    expect.near_vector(body.up, rig.up, 1e-6)
    below(1e-6, angle(vec3.heading(rig.yaw, rig.pitch), rig.forward))
  end)

  everywhere("sits still in the cockpit, and can look round there", function(scene)
    local rig, body = camera.rig { view = "cockpit", seat = { 0, 1, -2 } }, scene:body {}
    film(scene, rig, body, { pitch = 1, roll = 0.7 }, 3)
    expect.near_vector(body.position + body.up + body.forward * 2, rig.position, 1e-6)
    expect.near_vector(body.forward, rig.forward, 1e-6)
    rig:look(-math.pi / 2)
    film(scene, rig, body, { pitch = 1 }, 1)
    expect.near_vector(body.right, rig.forward, 1e-6)
  end)

  everywhere("changes view at any attitude without a cut, and comes level again", function(scene)
    local rig, body = camera.rig { view = "chase", boom = 10 }, scene:body { yaw = 1 }
    local views = { "cockpit", "free", "chase", "side", "cockpit", "chase", "free" }
    local fastest = film(scene, rig, body, { pitch = 1, roll = 0.3 }, 30, function(time)
      rig:set { view = views[math.floor(time / 0.9) % #views + 1] }
      return { target = time % 5 > 4 and scene.origin or nil }
    end)
    below(math.rad(15) * 120, fastest)
    rig:set { view = "chase" }
    film(scene, rig, body, {}, 6, function()
      return { forward = { 1, 0, 0 } }
    end)
    expect.near_vector({ 1, 0, 0 }, rig.forward, 1e-6)
    expect.near_vector({ 0, 1, 0 }, rig.up, 1e-6)
  end)

  everywhere("locks on while inverted", function(scene)
    local rig, body = camera.rig { view = "chase" }, scene:body { roll = 3 }
    local target = scene.origin + { 300, 80, -900 }
    film(scene, rig, body, {}, 3, function()
      return { target = target }
    end)
    below(math.rad(0.02), angle(rig.forward, target - rig.position))
    below(-0.9, rig.up.y)
  end)
end)
