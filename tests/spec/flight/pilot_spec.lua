local clutter = require "support.clutter"
local flight = require "alula.flight"
local flying = require "support.flying"
local physics = require "alula.physics"
local quat = require "alula.quat"
local state = require "alula.native.state"
local system = require "alula.native.system"

local below, near = flying.below, flying.near
local everywhere = flying.everywhere(it)

local SEEDS = tonumber(os.getenv "ALULA_SEEDS") or 1 -- raise it for a long hunt

local function start(scene, seed)
  scene.world = physics.world()
  local colliders = clutter.fill(scene, seed, 120)
  local body = scene:body { speed = 20 }
  body:step(flight.hover {}, {}, scene.dt, scene.world)
  return body, colliders
end

describe("a random pilot in clutter", function()
  everywhere("is never in a solid, in any mode, and never tunnels", function(scene)
    local modes = flying.all_modes()
    modes[#modes + 1] = flight.glide { walls = "stop", mass = 40 }
    modes[#modes + 1] = flight.cruise { speed = 150, margin = 0.5, turn_rate = 3 }
    for seed = 1, SEEDS do
      local body = start(scene, seed)
      local inside = {}
      for _, collider in ipairs(scene.world:overlap(body.position, body.radius)) do
        inside[collider] = true
      end
      for whim = 1, 150 do
        local input, choice = clutter.whim(scene, seed, whim)
        if whim % 10 == 0 then body:push(body.forward * -30 + { 0, 10, 0 }) end
        scene:fly(body, modes[1 + math.floor(choice * #modes)], input, 0.6, function(report, move)
          below(200, move:length() / scene.dt)
          below(200, body.velocity:length() + body.roll + body.turning)
          for _, trigger in ipairs(report.entered) do
            assert(not inside[trigger], "entered twice")
            inside[trigger] = true
          end
          for _, trigger in ipairs(report.exited) do
            assert(inside[trigger], "left without entering")
            inside[trigger] = nil
          end
        end)
        local place = scene:place(body)
        below(clutter.HALF, math.max(math.abs(place.x), math.abs(place.y), math.abs(place.z)))
      end
    end
  end)

  everywhere("covers its full speed in every tick of cruising, and never sticks", function(scene)
    for seed = 1, SEEDS do
      local body = start(scene, seed)
      local cruise = flight.cruise { speed = 20, margin = seed % 2 * 0.3, turn_rate = 1.5 }
      body:set { speed = 20 }
      for whim = 1, 40 do
        local input, from, furthest = clutter.whim(scene, seed, whim), body.position, 0
        scene:fly(body, cruise, { yaw = input.yaw, pitch = input.pitch }, 2, function(_, move)
          near(20, move:length() / scene.dt, 0.4)
          furthest = math.max(furthest, body.position:distance(from))
        end)
        flying.above(3, furthest)
      end
    end
  end)
end)

describe("a flight among moving colliders", function()
  local scene, modes = flying.scene(120), flying.all_modes()
  local body, colliders = start(scene, 5)

  local function fly(first, last)
    for whim = first, last do
      local input, choice = clutter.whim(scene, 5, whim)
      scene:fly(body, modes[1 + math.floor(choice * #modes)], function(time)
        for i = 1, #colliders, 10 do
          colliders[i]:set { rotation = quat.angles(whim / 2 + time, i) }
        end
        return input
      end, 0.5)
    end
    return state.digest { body, scene.world }
  end

  it("gives the same bits after a restore", function()
    local digests, saved = {}, {}
    for stage = 1, 10 do
      saved[stage] = { state.save(body), (state.save(scene.world)) }
      digests[stage] = fly(stage * 4, stage * 4 + 3)
      assert.are_not.equal(digests[stage - 1], digests[stage])
    end
    for stage = 10, 1, -1 do
      state.restore(body, saved[stage][1])
      state.restore(scene.world, saved[stage][2])
      assert.equal(digests[stage], fly(stage * 4, stage * 4 + 3))
    end
  end)

  it("makes no C allocation", function()
    fly(1, 1)
    local before = system.memory()
    fly(1, 20)
    assert.equal(before, (system.memory()))
  end)

  it("makes under 512 bytes of Lua garbage in a clear step", function()
    local input = { yaw = 1 }
    collectgarbage "stop"
    local before = collectgarbage "count"
    for _ = 1, 1024 do
      body:step(modes[4], input, scene.dt)
    end
    local bytes = collectgarbage "count" - before
    collectgarbage "restart"
    below(512, bytes)
  end)
end)

describe("options at their limits", function()
  local EXTREMES = { 0, 1e-300, 1e-3, 0.01, 1, 1.48, 5, 60, 1e4, 1e9, -1.57, -1e9 }
  local OPTIONS = [[speed response turn_rate recovery ceiling bank bank_response swerve_bank
    look_ahead margin steer_response level_response max_pitch wind_response mass max_speed drag sink
    max_acceleration overspeed_response flap_speed flap_lift flap_time flap_cooldown brake
    brake_speed stall_speed stall_pitch stall_rate stall_margin climb_speed face_response
    min_distance max_distance max_elevation follow_speed jump jump_grace gravity fall_speed
    air_response max_slope step_height]]

  local function any(list)
    return list[math.random(#list)]
  end

  it("never put NaN or infinity in a body", function()
    local scene, modes = flying.scene(120), flying.all_modes()
    local body = start(scene, 1)
    math.randomseed(1)
    for round = 1, 600 * SEEDS do
      local mode, input = any(modes), clutter.whim(scene, 1, round)
      for name in OPTIONS:gmatch "%S+" do
        if math.random() < 0.5 then pcall(mode.set, mode, { [name] = any(EXTREMES) }) end
      end
      if round % 5 == 0 then
        body:set { position = { 0, 0, 0 }, radius = any { 1e-3, 0.5, 5 }, speed = any { 0, 1e4 } }
      end
      if round % 7 == 0 then
        input.target, input.wind = body.position, { 1e9, 0, -1e9 }
      end
      if round % 11 == 0 then input.target = { 1e9, -1e9, 0 } end
      for _ = 1, 5 do
        body:step(mode, input, any { 1e-300, 1e-9, 1e-4, scene.dt, 1 }, scene.world)
        below(1e6, body.velocity:length() + math.abs(body.yaw + body.pitch + body.roll))
        below(1e9, body.position:length() + body.turning)
      end
    end
  end)
end)
