-- However embers are lost or stones misplaced, a level can still be won.
local autopilot = require "tests.autopilot"
local course = require "course"
local dragon = require "dragon"
local embers = require "embers"
local game = require "alula.game"
local guide = require "guide"
local level = require "alula.level"
local pilot = require "tests.pilot"
local progress = require "progress"
local quat = require "alula.quat"
local test = require "alula.test"

---@param goal alula.Object
---@return integer embers that it takes
local function price(goal)
  return goal.options.cost or goal.options.needs or 0
end

---Makes a goal the next, and puts the dragon near it.
---@param goal alula.Object
---@param offset alula.Vector
local function skip_to(goal, offset)
  course.state.done = {}
  for _, earlier in ipairs(course.state.goals) do
    if earlier == goal then break end
    course.state.done[earlier.id] = -100
  end
  local at = goal.position + offset
  if level.all("side_on")[1] then at.z = 0 end
  dragon.body:set { position = at }
  dragon.rig:reset()
end

---@param goal alula.Object
local function play_until_reached(goal)
  test.fly(
    150,
    pilot.paced(function()
      return not course.since(goal.id) and autopilot.decide()
    end)
  )
  assert(
    course.since(goal.id),
    ("%s was not reached from %s"):format(goal.id, dragon.body.position)
  )
end

for number = 2, #progress.CAMPAIGN do
  local name = progress.earlier(progress.CAMPAIGN[number])
  test.case("a dragon with no embers is led to enough of them in " .. name, function()
    test.start(name)
    local dearest
    for _, goal in ipairs(course.state.goals) do
      if price(goal) > 0 then
        skip_to(goal, { 0, 25, 0 })
        test.equal(guide.current().label, "goal.embers")
        assert(guide.current().point:distance(goal.position) < 170, goal.id .. " has none near it")
        dearest = price(goal) >= price(dearest or goal) and goal or dearest
      end
    end
    skip_to(dearest, { 0, 25, 0 })
    test.equal(embers.count(), 0)
    play_until_reached(dearest)
  end)
end

test.case("embers grow back where all were taken", function()
  test.start "earlier/orchard"
  skip_to(level.all("beacon")[1], { 0, 25, 0 })
  for _, trail in ipairs(level.all "embers") do
    for i = 1, trail.options.count do
      trail.state.taken[i] = game.time
    end
  end
  test.equal(guide.current().label, "goal.beacon")
  test.fly(26, { hover = true })
  test.equal(guide.current().label, "goal.embers")
end)

test.case("stones that are lost, bent and shrunk drift home, and still mend their wall", function()
  test.start "earlier/broken_ring"
  for i, stone in ipairs(level.all "drift_stone") do
    stone:move { position = level.all("gale")[1].position - { 0, 300 * i, 0 }, rotation = quat() }
    stone.collider:set { scale = 0.4, outline = { 0, 0, 9, 0, 0, 9 } }
  end
  test.fly(50, { hover = true })
  for _, stone in ipairs(level.all "drift_stone") do
    test.near(stone.position, stone.options.position, 0.1)
    test.near(stone.collider.scale.x, 1, 0.01)
    test.equal(stone.collider.outline, stone.options.outline)
  end
  skip_to(level.all("cradle")[1], { 60, 6, 190 })
  embers.add(dragon.body.position, "sway", 20)
  play_until_reached(level.find "first")
end)

---@param point alula.Vec3
---@return boolean
local function is_buried(point)
  for _, way in ipairs { { 80, 0, 0 }, { 0, 80, 0 }, { 0, 0, 80 } } do
    if not level.world:sweep(point, point + way) or not level.world:sweep(point, point - way) then
      return false
    end
  end
  return true
end

test.case("no ember that the marker may lead to is buried, and no secret", function()
  for _, name in ipairs(progress.CAMPAIGN) do
    test.start(progress.earlier(name))
    for _, trail in ipairs(level.all "embers") do
      for _, point in ipairs(trail.parts.points) do
        assert(not is_buried(point), trail.id)
      end
    end
    for _, secret in ipairs(level.all "secret") do
      assert(not is_buried(secret.position), secret.id)
    end
  end
end)
