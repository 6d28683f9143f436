-- The rules of a level that asks for them, and the faults that were found by playing.
local chain = require "skill.chain"
local course = require "course"
local dragon = require "dragon"
local embers = require "embers"
local game = require "alula.game"
local guide = require "guide"
local level = require "alula.level"
local player = require "player"
local test = require "alula.test"
local wingbeats = require "skill.wingbeats"

---High over First Light, in still air.
local function aloft(speed)
  test.start "first_light"
  dragon.body:set { position = dragon.body.position + { 0, 150, 0 }, speed = speed or 25 }
  return dragon.body.position.y
end

local function energy()
  return dragon.body.position.y + dragon.body.speed ^ 2 / 24
end

local function slab(offset, size)
  return level.spawn(
    "obstacle",
    { position = dragon.body.position + offset, size = size, surface = "slick" }
  )
end

test.case("four wingbeats are all that holding flap gives", function()
  local start = aloft()
  test.fly(8, { flap = true, pitch = 0.3 })
  test.equal(#test.events "flapped", 4)
  assert(dragon.body.position.y - start < 90)
end)

test.case("no way of flying gains height for nothing", function()
  local ways = {
    function(seconds)
      return { pitch = 3 * ((seconds % 8 < 2.5 and -0.7 or 0.4) - dragon.body.pitch) }
    end,
    function(seconds)
      return { hover = seconds == 0, flap = true }
    end,
    function(seconds)
      return { cruise = seconds == 0, pitch = 0.5, turn = 0.5 }
    end,
  }
  for _, way in ipairs(ways) do
    aloft()
    wingbeats.state.left = 0
    local before = energy()
    test.fly(16, way)
    assert(energy() < before - 10, energy() - before)
  end
end)

test.case("a level without rules still flaps for nothing", function()
  test.start "earlier/first_light"
  test.fly(8, { flap = true, pitch = 0.3 })
  assert(#test.events "flapped" > 12)
end)

test.case("a fresh press burns embers for a wingbeat, and holding does not", function()
  aloft()
  embers.add(dragon.body.position, "sway", 12)
  test.fly(6, { flap = true, pitch = 0.3 })
  test.equal(embers.count(), 12)
  test.fly(0.6)
  test.fly(0.1, { flap = true })
  test.equal({ embers.count(), #test.events "flapped" }, { 7, 5 })
end)

test.case("skimming gives speed, wingbeats and a chain, which ends in open air", function()
  aloft(30)
  wingbeats.state.left = 0
  slab({ 0, -11, -80 }, { 60, 10, 170 })
  test.fly(4)
  assert(dragon.body.speed > 40 and wingbeats.state.left > 1.5 and chain.state.links >= 4)
  test.fly(4)
  test.equal(test.events("chain_ended")[1].broken, false)
end)

test.case(
  "a hard hit tumbles a glide, but a graze does not, and cruising loses no speed",
  function()
    aloft(40)
    slab({ 0, 0, -30 }, { 200, 200, 4 })
    test.fly(1)
    assert(#test.events "tumbled" == 1 and dragon.body.speed < 22)
    aloft(40)
    dragon.body:set { yaw = 0.2 }
    slab({ -12, 0, -60 }, { 4, 200, 200 })
    test.fly(2)
    aloft(24)
    slab({ 0, 0, -80 }, { 200, 200, 4 })
    test.fly(4, { cruise = true })
    test.equal(#test.events "tumbled", 1)
    test.near(dragon.body.speed, 24, 0.5)
  end
)

test.case("a roll dodges aside, and nothing knocks it", function()
  aloft()
  local x = dragon.body.position.x
  test.fly(0.1, { turn = 1, use = true })
  player.knock(dragon.body.position)
  test.fly(0.6)
  assert(#test.events "knocked" == 0 and dragon.body.position.x < x - 6)
end)

test.case("embers shield the dragon from a tumble", function()
  for shield = 0, 1 do
    aloft()
    embers.add(dragon.body.position, "sway", 5 * shield)
    player.knock(dragon.body.position + { 0, 0, -1 })
    test.equal(#test.events "tumbled", 1)
  end
end)

test.case("a stall is warned of, and the nose comes level by itself", function()
  aloft(20)
  test.fly(6, function()
    return not dragon.is_stalling and { pitch = 1 }
  end)
  assert(guide.current().advice == "hint.stall" and not dragon.body.stalled)
  test.fly(12)
  test.near(dragon.body.pitch, 0, 0.08)
end)

test.case("W and Up both dive", function()
  for _, keys in ipairs { { pitch = -1 }, { aim_up = 1 } } do
    aloft()
    test.fly(0.5, keys)
    assert(dragon.body.pitch < -0.3)
  end
end)

test.case("a thicket tears at any flock but a line", function()
  for presses = 0, 1 do
    aloft()
    embers.add(dragon.body.position, "sway", 20)
    level.spawn("thicket", { position = dragon.body.position + { 0, 0, -20 } })
    test.fly(2, { formation = presses == 1 })
    test.equal(#test.events "torn", 1)
  end
end)

test.case("a ring gathers from further off", function()
  for _, formation in ipairs { "v", "ring" } do
    aloft()
    embers.add(dragon.body.position, "sway", 5)
    embers.state.formation = "emberwake:" .. formation
    level.spawn("embers", { position = dragon.body.position + { 13, 0, -20 } })
    test.fly(2)
    test.equal(embers.count(), formation == "ring" and 6 or 5)
  end
end)

test.case("any stones that span a gap mend it", function()
  test.start "broken_ring"
  local cradle, halves = level.all("cradle")[2], { unpack(level.all "drift_stone", 3, 4) }
  local along = cradle.rotation:rotate { 1, 0, 0 }
  dragon.body:set { position = cradle.position + { 0, 60, 0 } }
  test.fly(0.1, { hover = true })
  for i, half in ipairs(halves) do
    assert(not course.since(cradle.id))
    half:move { position = cradle.position + along * (24 * i - 36), rotation = cradle.rotation }
    cradle.state.was_shaping = half
    test.fly(0.1)
  end
  assert(course.since(cradle.id))
  test.fly(3)
  test.near(level.find("second stone").position, level.find("second stone").options.position, 0.1)
end)

test.case("the marker moves on from a gate that was missed", function()
  test.start "earlier/first_light"
  local first, second = unpack(course.state.goals)
  dragon.body:set { position = first.position:lerp(second.position, 0.3) + { 0, 25, 0 } }
  test.equal(guide.current().goal.id, second.id)
end)

test.case(
  "prompts are true: of cruising, a beacon out of turn, the ceiling and the edge",
  function()
    test.start "earlier/ramparts"
    test.fly(0.1, { cruise = true })
    test.equal(guide.current().advice, "hint.take_wall")
    dragon.body:set { position = level.all("beacon")[2].position + { 0, 3, 9 }, speed = 0 }
    test.fly(2, { land = true })
    test.equal(guide.current().advice, "hint.too_soon")
    test.start "earlier/ramparts"
    dragon.body:set { position = { 0, 415, 0 } }
    test.equal(guide.current().advice, "hint.ceiling")
    dragon.body:set { position = { 2300, 60, 900 } }
    test.equal(guide.current().advice, "hud.edge")
  end
)

test.case("closing on the great warden while circling it never wedges the dragon", function()
  test.start "last_beacon"
  local warden = level.find "great warden"
  dragon.body:set { position = warden.position + warden.rotation:rotate { 0, 0, -60 } }
  dragon.target = warden
  game.adjust("warden_warning", { set = 5 })
  test.fly(5, { pitch = -1, turn = 1 })
  assert(dragon.body.velocity:length() > 12 and dragon.body.position:distance(warden.position) > 33)
end)

test.case("a missed jump on the road costs only that jump", function()
  test.start "pilgrims_road"
  local perch = level.all("perch")[2]
  dragon.body:set { position = perch.position + { -60, 3, 0 }, yaw = -math.pi / 2 }
  test.fly(0.05)
  test.fly(12, function(seconds)
    return #test.events "returned" == 0 and { land = seconds < 0.1, turn = -1 }
  end)
  test.fly(1)
  assert(dragon.on_foot and dragon.body.position:distance(perch.position) < 5, dragon.body.position)
end)

test.case("a challenge that is removed while it is flown just ends", function()
  aloft()
  local at = dragon.body.position
  local options = { position = at, through = { at + { 0, 0, -400 } }, limit = 60, flaps = false }
  local challenge = level.spawn("challenge", options)
  test.fly(0.1)
  test.equal(#test.events "challenged", 1)
  challenge:remove()
  test.fly(0.1, { flap = true })
  test.equal({ #test.events "flapped", #test.events "challenge_lost" }, { 1, 0 })
end)

test.case("a secret gives its feather once", function()
  for _ = 1, 2 do
    aloft()
    level.spawn("secret", { id = "feather", position = dragon.body.position + { 0, 0, -10 } })
    test.fly(0.5)
    test.equal(#test.events "found", 1)
  end
end)
