local expect = require "support.expect"
local flight = require "alula.flight"
local flying = require "support.flying"
local hills = require "support.hills"
local physics = require "alula.physics"
local pilot = require "alula.pilot"
local shots = require "alula.shots"
local spline = require "alula.spline"
local vec3 = require "alula.vec3"

local near, above, below = flying.near, flying.above, flying.below

local AEROPLANE = { speed = 40, min_speed = 25, max_speed = 65, pitch_rate = 1.3, yaw_rate = 0.4 }
for name, value in pairs {
  gravity = 10,
  drag = 0.01,
  stall_speed = 16,
  steer_response = 9,
  level_response = 0.5,
} do
  AEROPLANE[name] = value
end

-- Walls stop these rather than turn them, so only the pilot can avoid one.
local MODES = {
  glide = flight.glide { turn_rate = 1.2, steer_response = 8, walls = "stop" },
  cruise = flight.cruise { speed = 36, turn_rate = 1.2, walls = "stop" },
  hover = flight.hover { speed = 40, response = 2 },
  spacecraft = flight.aerobatic { min_speed = 10, max_speed = 70, yaw_rate = 1.5, walls = "stop" },
  aeroplane = flight.aerobatic(AEROPLANE),
}
MODES.aeroplane:set { walls = "stop" }

local function craft(position, yaw, options)
  return {
    body = flight.body { position = position, yaw = yaw, speed = 35, radius = 2 },
    pilot = pilot.new(options),
  }
end

local function fly(one, mode, goals, dt, world)
  local input, miss, distance = one.pilot:steer(one.body, mode, goals, dt, world)
  return one.body:step(mode, input, dt, world), miss, distance
end

local function for_each_craft(name, test)
  for kind, mode in pairs(MODES) do
    for _, rate in ipairs { 30, 120 } do
      it(("%s (%s at %d Hz)"):format(name, kind, rate), function()
        test(mode, 1 / rate, kind)
      end)
    end
  end
end

-- A target that circles and weaves.
local function quarry(speed)
  local body, mode, time =
    flight.body { position = { 100, 0, -250 }, radius = 3 }, flight.cruise { speed = speed }, 0
  return body,
    function(dt, world)
      time = time + dt
      body:step(
        mode,
        { yaw = 0.3 + 0.4 * math.sin(time / 2), pitch = 0.1 * math.cos(time) },
        dt,
        world
      )
    end
end

describe("a computer pilot", function()
  for_each_craft("reaches a point ahead, behind, above or close beside it", function(mode, dt)
    for _, point in ipairs { { 50, -20, -300 }, { 0, 0, 200 }, { 100, 120, -100 }, { 15, 0, 0 } } do
      local one, nearest = craft { 0, 0, 0 }, math.huge
      for _ = 1, 20 / dt do
        fly(one, mode, { seek = point }, dt)
        nearest = math.min(nearest, one.body.position:distance(point))
      end
      below(2, nearest)
    end
  end)

  for_each_craft("arrives, and then stops or stays near", function(mode, dt, kind)
    local one, point = craft { 0, 0, 0 }, vec3(200, 10, -200)
    for tick = 1, 40 / dt do
      fly(one, mode, { arrive = point }, dt)
      if tick * dt > 25 then
        below(kind == "hover" and 0.01 or 110, one.body.position:distance(point))
      end
    end
  end)

  for_each_craft("flies laps of a figure of eight in order", function(mode, dt)
    local points = {}
    for i = 1, 16 do
      local t = i * math.pi / 8
      points[i] = { 300 * math.sin(t), 20 * math.sin(t), 130 * math.sin(2 * t) }
    end
    local route, one = spline.new(points, { closed = true }), craft { 100, 0, 200 }
    for tick = 1, 100 / dt do
      fly(one, mode, { route = route }, dt)
      if tick * dt > 10 then
        below(6, one.body.position:distance((route:at(one.pilot.progress))))
      end
    end
    above(1.9 * route.length, one.pilot.progress)
  end)

  for_each_craft("shoots down a turning target, less well with less skill", function(mode, dt)
    local hits = {}
    for i, skill in ipairs { 1, 0.2 } do
      local world, guns = physics.world(), shots.new { speed = 400, gravity = 10 }
      local one = craft({ 0, 0, 0 }, 0, { skill = skill, shot_speed = 400, shot_gravity = 10 })
      local target, move = quarry(28)
      world:add { shape = "sphere", radius = 3, follows = target, trigger = true }
      local fired = 0
      hits[i] = 0
      for _ = 1, 40 / dt do
        move(dt, world)
        local _, miss, distance = fly(one, mode, { pursue = target, stand_off = 120 }, dt, world)
        local turret = mode.kind == "hover"
        if (turret or miss < 0.02) and distance < 300 then
          guns:fire { owner = one.body, direction = turret and one.pilot.aim or nil }
          fired = fired + 1
        end
        hits[i] = hits[i] + #guns:step(dt, world)
      end
      if skill == 1 then above(0.8, hits[i] / fired) end
    end
    above(15 / dt, hits[1])
    below(0.7 * hits[1], hits[2])
  end)

  for_each_craft("gets away from a slower pursuer", function(mode, dt)
    local one, chaser = craft { 0, 0, 0 }, craft({ 20, 0, -200 }, math.pi)
    local slow = flight.cruise { speed = 20 }
    for _ = 1, 40 / dt do
      fly(chaser, slow, { pursue = one.body }, dt)
      fly(one, mode, { evade = chaser.body }, dt)
      above(20, one.body.position:distance(chaser.body.position))
    end
    above(300, one.body.position:distance(chaser.body.position))
  end)

  for_each_craft("keeps a slot beside a leader that turns", function(mode, dt, kind)
    local leader, lead = flight.body { speed = 35 }, flight.cruise { speed = 35.5, bank = 0 }
    local one, slot = craft { 30, 10, 25 }, vec3(12, 0, 15)
    for tick = 1, 60 / dt do
      leader:step(lead, { yaw = 0.15 * math.sin(tick * dt / 4) }, dt)
      fly(one, mode, { leader = leader, slot = slot }, dt)
      local gap = one.body.position:distance(leader.position + leader.rotation:rotate(slot))
      -- Cruise cannot change its speed.
      if tick * dt > 20 then below(kind == "cruise" and 30 or 8, gap) end
    end
  end)

  for_each_craft("keeps apart from others that are bound for the same place", function(mode, dt)
    local nearest = {}
    for i, room in ipairs { 0, 20 } do
      local world, all = physics.world(), {}
      for k = 1, 6 do
        local yaw = k * math.pi / 3
        all[k] = craft(vec3.heading(yaw) * -200, yaw, { keep_apart = room })
        world:add { shape = "sphere", follows = all[k].body, trigger = true }
      end
      nearest[i] = math.huge
      for _ = 1, 10 / dt do
        for k, one in ipairs(all) do
          fly(one, mode, { seek = vec3.heading(k * math.pi / 3) * 500 }, dt, world)
          for j = 1, k - 1 do
            nearest[i] = math.min(nearest[i], one.body.position:distance(all[j].body.position))
          end
        end
      end
    end
    below(1, nearest[1])
    above(7, nearest[2])
  end)

  local land = physics.world()
  land:add(hills(6000, 151, 300))
  for x = -600, 600, 200 do
    land:add { shape = "cylinder", radius = 25, height = 900, position = { x, 0, x % 400 - 300 } }
  end

  for_each_craft("avoids hills and towers, even when sent underground", function(mode, dt)
    local crashes = {}
    for i, clearance in ipairs { 0, 12 } do
      local one, goals, far = craft({ 0, 300, 0 }, 0, { clearance = clearance }), {}, 0
      crashes[i] = 0
      math.randomseed(2)
      for tick = 0, 180 / dt do
        if tick % (12 / dt) == 0 then
          goals.pursue = { math.random(-900, 900), math.random(-500, 0), math.random(-900, 900) }
        end
        crashes[i] = crashes[i] + (fly(one, mode, goals, dt, land).hit and 1 or 0)
        far = far + one.body.speed * dt
      end
      if clearance > 0 then above(3000, far) end
    end
    assert.is_true(crashes[1] > 0)
    assert.equal(0, crashes[2])
  end)

  it("weighs its goals", function()
    local one = craft { 0, 0, 0 }
    local goals = { seek = { 1e6, 0, 0 }, evade = { 0, 0, 1e6 }, weights = { evade = 2 } }
    for _ = 1, 600 do
      fly(one, MODES.cruise, goals, 1 / 120)
    end
    near(-math.atan(0.5), one.body.yaw, 1e-3)
  end)

  it("notices a turn only over its delay", function()
    local function seconds_to_notice(delay)
      local one, target =
        craft({ 0, 0, 0 }, 0, { delay = delay }), flight.body { position = { 0, 0, -100 } }
      one.pilot:steer(one.body, MODES.cruise, { pursue = target }, 0.01)
      target:set { position = { 100, 0, -100 } }
      for tick = 1, 500 do
        one.pilot:steer(one.body, MODES.cruise, { pursue = target }, 0.01)
        if one.pilot.aim.x / -one.pilot.aim.z > 0.63 then return tick / 100 end
      end
    end
    near(0.01, seconds_to_notice(0), 0)
    near(0.5, seconds_to_notice(0.5), 0.02)
  end)

  it("names what is wrong", function()
    local one = craft { 0, 0, 0 }
    expect.raises(function()
      one.pilot:steer(one.body, MODES.glide, { persue = one.body }, 0.01)
    end, "pilots_spec.lua:", "did you mean 'pursue'")
    expect.raises(function()
      one.pilot:steer(one.body, MODES.glide, { route = { { 0, 0, 0 } } }, 0.01)
    end, "pilot:steer: route must be a spline")
    expect.raises(function()
      pilot.new { skill = 5 }
    end, "pilots_spec.lua:", "pilot.new: skill must be from 0 to 1")
  end)
end)
