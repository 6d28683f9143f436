local game = require "alula.game"
local level = require "alula.level"
local pilot = require "tests.pilot"
local player = require "player"
local test = require "alula.test"
local vec3 = require "alula.vec3"

---@param action string
local function tap(action)
  test.fly(0.05, { [action] = true })
  test.fly(0.05)
end

---@param position alula.Vector
---@param yaw? number
---@param speed? number
local function begin_at(position, yaw, speed)
  test.start "playground"
  player.body:set { position = position, yaw = yaw or 0, speed = speed or 24 }
end

---@param position alula.Vector
---@param point alula.Vector
local function hover_looking_at(position, point)
  begin_at(position, 0, 0)
  tap "hover"
  test.fly(2, function()
    return pilot.looking_at(point)
  end)
end

---@param count integer
local function give_embers(count)
  for _ = 1, count do
    player.gather(player.body.position)
  end
end

test.case("the way in gathers each ember once, and the gate pays once", function()
  test.start "playground"
  for _, point in ipairs { vec3(0, 52, 280), vec3(0, 44, 180) } do
    test.fly(9, function()
      return player.body.position.z > point.z + 4 and pilot.toward(point)
    end)
  end
  test.fly(0.6)
  test.equal(player.embers:count(), 7 + 5)
  player.body:set { position = { 0, 48, 240 }, pitch = -0.07 }
  test.fly(3)
  test.equal(player.embers:count(), 7 + 5)
end)

test.case("a dive reaches top speed, and a climb keeps most of it", function()
  begin_at { -400, 400, 300 }
  test.fly(4, { pitch = -1 })
  test.near(player.body.speed, 58, 0.1)
  test.fly(3, function()
    return player.body.pitch < 0.4 and { pitch = 1 }
  end)
  test.fly(2)
  assert(player.body.speed > 44, player.body.speed)
end)

test.case("a tower is swerved round with no loss of speed", function()
  begin_at({ 30, 25, 10 }, 0, 30)
  test.fly(2.5)
  assert(math.abs(player.body.position.x - 30) > 6 and player.body.speed > 27)
end)

test.case("cruise has three speeds", function()
  begin_at { -400, 300, 300 }
  tap "cruise"
  for _, step in ipairs { { "brake", 14 }, { "flap", 24 }, { "flap", 36 }, { "flap", 36 } } do
    tap(step[1])
    test.fly(3)
    test.near(player.body.speed, step[2], 0.2)
  end
end)

test.case("one button lands, and the same one takes off", function()
  begin_at({ -4, 12, 30 }, 0, 20)
  tap "land"
  test.fly(3)
  test.equal({ player.mode, player.body.grounded }, { "emberwake:walk", true })
  local from = player.body.position
  test.fly(2, { turn = -1 })
  test.near(player.body.position.x - from.x, 17, 1)
  tap "land"
  test.fly(1.5)
  test.equal(player.mode, "emberwake:glide")
  assert(player.body.position.y > from.y + 4 and player.body.speed > 14)
end)

test.case("a lock circles its target, strikes it, switches and lets go", function()
  local first = vec3(160, 26, 100)
  hover_looking_at({ 160, 28, 130 }, first)
  give_embers(4)
  tap "lock"
  test.equal(player.target.position, first)
  local distance = player.body.position:distance(first)
  test.fly(2, { turn = 1, use = true })
  test.near(player.body.position:distance(first), distance, 0.01)
  test.near(player.rig.forward, (first - player.rig.position):normalized(), 0.01)
  assert(#test.events "struck" > 0)
  tap "next"
  assert(player.target and player.target.position ~= first)
  tap "lock"
  test.equal({ player.target or false, player.mode }, { false, "emberwake:hover" })
end)

test.case("a lock can be held rather than toggled, and needs a target in range", function()
  hover_looking_at({ 160, 28, 130 }, vec3(160, 26, 100))
  game.adjust("lock", { set = "hold" })
  test.fly(0.5, { lock = true })
  test.equal(player.mode, "emberwake:orbit")
  test.fly(0.1)
  test.equal(player.mode, "emberwake:hover")
  game.adjust("lock_range", { set = 20 })
  test.fly(0.5, { lock = true })
  test.equal(player.mode, "emberwake:hover")
end)

for _, action in ipairs { "flap", "cruise", "hover", "land" } do
  test.case("a hazard knocks the dragon back and scatters embers, after " .. action, function()
    begin_at({ -8, 2, 60 }, 0, action == "land" and 0 or 14)
    tap(action)
    test.fly(action == "land" and 1 or 0.1)
    give_embers(6)
    local body = player.body
    level.all("hazard")[1]:move { position = body.position + { 0, 0, -5 } }
    test.fly(2, function()
      return not test.events("knocked")[1] and { pitch = body.speed < 10 and -1 or 0 }
    end)
    local at = body.position
    test.fly(0.2)
    assert(body.position.z > at.z + 1.5)
    test.equal(player.embers:count "loose", 3)
  end)
end

test.case("a drift stone can be moved, turned, scaled and pulled by a corner", function()
  hover_looking_at({ -135, 28, 50 }, vec3(-135, 26, 4))
  tap "use"
  local stone = test.events("grabbed")[1].stone
  test.fly(1, { flap = true })
  assert(stone.position.y > 30)
  tap "next"
  local rotation, yaw = stone.rotation, player.rig.yaw
  test.fly(0.3, { aim_left = 1 })
  test.near(
    stone.rotation:rotate({ 1, 0, 0 }):dot(rotation:rotate { 1, 0, 0 }),
    math.cos(0.78),
    0.01
  )
  test.near(player.rig.yaw, yaw, 1e-6)
  tap "next"
  test.fly(2, { aim_up = 1 })
  test.equal(stone.collider.scale.x, 3)
  tap "next"
  test.fly(2, { aim_up = 1, aim_left = -0.4 })
  local moved = 0
  for i, number in ipairs(stone.collider.outline) do
    moved = moved + (number ~= stone.options.outline[i] and 1 or 0)
  end
  test.equal(moved, 2)
  local outline = stone.collider.outline
  test.reload()
  test.equal(stone.collider.outline, outline)
end)

test.case("a jetstream lifts the top speed, and falling returns the dragon to the start", function()
  begin_at({ 153, 118, -241 }, -2.8, 50)
  test.fly(4, function()
    return pilot.toward(vec3(290, 40, 150))
  end)
  assert(player.body.speed > 80, player.body.speed)
  test.fly(20, function()
    return not test.events("returned")[1] and { pitch = -1 }
  end)
  test.near(player.body.position, { 0, 52, 330 }, 1)
end)

test.case("cruise rides a heap of spires at full speed until it steers away", function()
  begin_at({ -130, 24, 100 }, math.pi / 2)
  tap "cruise"
  test.fly(25)
  assert(player.body.riding.laps >= 2)
  test.near(player.body.velocity:length(), 24, 0.5)
  local away = player.body.riding.axis.y > 0 and -1 or 1
  test.fly(0.5, { turn = away })
  test.equal(player.body.riding, nil)
end)

test.case("a hazard knocks the dragon off a wall", function()
  begin_at({ -130, 24, 100 }, math.pi / 2)
  tap "cruise"
  test.fly(4)
  assert(player.body.riding)
  level.all("hazard")[1]:move { position = player.body.position + player.body.forward * 5 }
  test.fly(0.2)
  test.equal({ #test.events "knocked", player.body.riding }, { 1 })
end)

test.case("the side-on course holds the dragon in its plane, and lets it go at the end", function()
  begin_at({ -80, 50, 306 }, math.pi / 2)
  test.fly(2.5, { pitch = 0.1 })
  test.equal(player.mode, "emberwake:side_on")
  test.near(player.rig.forward, { 0, 0, -1 }, 0.1)
  test.fly(1, { turn = 1 })
  test.near(player.body.position.z, 306, 1e-3)
  player.body:set { position = { -290, 85, 306 }, yaw = math.pi / 2, pitch = 0 }
  test.fly(1)
  test.equal(player.mode, "emberwake:glide")
end)
