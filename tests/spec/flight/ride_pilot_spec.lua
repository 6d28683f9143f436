local clutter = require "support.clutter"
local flying = require "support.flying"
local quat = require "alula.quat"
local riding = require "support.riding"
local state = require "alula.native.state"
local system = require "alula.native.system"

local above, near = flying.above, flying.near

local SEEDS = clutter.seeds(3)

local function start(seed)
  local scene = flying.scene(({ 120, 30, 120, 240 })[(seed - 1) % 4 + 1])
  local colliders = clutter.fill(scene, seed, 120)
  for i = 7, #colliders, 7 do
    colliders[i]:set { surface = i % 2 == 0 and "slick" or "ground" }
  end
  local body = scene:body { speed = 20 }
  body:step(riding.mode "cruise", nil, scene.dt, scene.world)
  return scene, body, colliders
end

-- Half of the time it lets go of the controls, and so rides on.
local function whim(scene, seed, number)
  local input, choice = clutter.whim(scene, seed, number)
  if choice < 0.5 then return { flap = true } end
  return { yaw = input.yaw, pitch = input.pitch, release = choice > 0.93, flap = true }
end

describe("a random pilot that rides in clutter", function()
  for seed = 1, SEEDS do
    it(("never sticks, jumps or enters a solid in ten minutes (seed %d)"):format(seed), function()
      local scene, body = start(seed)
      local modes = {
        riding.mode("cruise", { turn_rate = 1.5, level_within = seed % 3 * 0.3 }),
        riding.mode(
          "glide",
          { turn_rate = 1, mass = 2, max_speed = 20, clearance = 1.5, fillet = 1.2 }
        ),
      }
      local joins, ridden, is_riding = 0, 0, body.riding ~= nil
      for number = 1, 400 do
        local from, furthest = body.position, 0
        scene:fly(
          body,
          modes[math.floor(number / 20) % 2 + 1],
          whim(scene, seed, number),
          1.5,
          function(report, move)
            near(20, move:length() / scene.dt, scene.dt > 0.01 and 2 or 0.4)
            furthest = math.max(furthest, body.position:distance(from))
            is_riding = (is_riding or report.joined) and not report.left
            joins, ridden =
              joins + (report.joined and 1 or 0), ridden + (is_riding and scene.dt or 0)
          end
        )
        above(1.5, furthest)
        assert.equal(is_riding, body.riding ~= nil)
      end
      above(40, joins)
      above(200, ridden)
    end)
  end
end)

describe("a body that arrives at a level heap from anywhere", function()
  for _, case in ipairs {
    { rate = 120, clearance = 1, fillet = 1, count = 60 },
    { rate = 30, clearance = 1, fillet = 1, count = 60 },
    { rate = 60, clearance = 2.6, fillet = 5, count = 30 },
  } do
    it(("joins smoothly and stays on (%d Hz, fillet %g)"):format(case.rate, case.fillet), function()
      local cruise = riding.mode("cruise", { clearance = case.clearance, fillet = case.fillet })
      local joined, seeds = 0, clutter.seeds(8)
      for seed = 1, seeds do
        local scene = flying.scene(case.rate)
        local find_space = clutter.fill_level(scene, seed, case.count)
        for _ = 1, 40 do
          local body = scene:body(find_space(3 * case.clearance))
          local ride = riding.fly(scene, body, cruise, nil, 1.5)
          assert(ride.left == 0, "it fell off with seed " .. seed)
          above(0.7 * case.clearance, ride.least_gap)
          joined = joined + ride.joined
        end
      end
      above(10 * seeds, joined)
    end)
  end
end)

describe("a ride among moving colliders", function()
  local scene, body, colliders = start(1)
  local cruise = riding.mode("cruise", { turn_rate = 1.5 })

  local function fly(flier, stage)
    for number = stage * 4, stage * 4 + 3 do
      local input = whim(scene, 1, number)
      scene:fly(flier, cruise, function(time)
        for i = 1, #colliders, 5 do
          colliders[i]:set { rotation = quat.angles((number / 2 + time) / 4, i) }
        end
        return input
      end, 0.5)
    end
    return state.digest { flier, scene.world }
  end

  it("gives the same bits after a restore, and in a clone", function()
    local digests, saved, rides = {}, {}, 0
    for stage = 1, 10 do
      saved[stage] = { state.save(body), state.save(scene.world), body:clone() }
      rides = rides + (body.riding and 1 or 0)
      digests[stage] = fly(body, stage)
    end
    above(3, rides)
    for stage = 10, 1, -1 do
      state.restore(body, saved[stage][1])
      state.restore(scene.world, saved[stage][2])
      scene.world:tracks { origin = body.position } -- disturbs the cache
      assert.equal(digests[stage], fly(stage % 2 == 0 and body or saved[stage][3], stage))
    end
  end)

  it("makes no C allocation once it is under way", function()
    local open = flying.scene(120)
    local stone, rider =
      open:box({ 0, 0, 0 }, { 12, 4, 5 }), open:body { position = { 0, 0, 9 }, speed = 20 }
    riding.tower(open, 7, 2)
    local function turn(time)
      stone:set { rotation = quat.angles(time * math.pi / 10) }
    end
    open:fly(rider, cruise, turn, 20)
    local before = system.memory()
    open:fly(rider, cruise, turn, 10)
    assert.equal(before, (system.memory()))
    assert.is_not_nil(rider.riding)
  end)
end)
