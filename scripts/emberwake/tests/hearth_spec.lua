-- The Hearth's challenges, portals and shrine, and the Descent.
local dragon = require "dragon"
local game = require "alula.game"
local level = require "alula.level"
local pilot = require "tests.pilot"
local pilots = require "tests.pilots"
local progress = require "progress"
local test = require "alula.test"
local wardrobe = require "wardrobe"
local wingbeats = require "skill.wingbeats"

test.case("each of the twelve challenges can be won, and pays one feather once", function()
  test.start "hearth"
  local active = game.state "challenge"
  for _, challenge in ipairs(level.all "challenge") do
    local way = (challenge.options.through[1] - challenge.position):normalized()
    dragon.body:set {
      position = challenge.position - way * 12,
      yaw = way:angles(),
      pitch = 0,
      speed = 34,
    }
    wingbeats.state.left = 4
    local won = #test.events "challenge_won"
    test.fly(
      40,
      pilot.paced(function(seconds)
        if seconds > 0.2 and not active.challenge then return false end
        local point = challenge.options.through[active.point or 1] or challenge.position
        if challenge.options.links > 0 then
          point = dragon.body.position + (point - dragon.body.position):normalized() * 30
          point.y = 4
        end
        local actions = pilot.fly(point)
        actions.flap = actions.flap and challenge.options.flaps
        return actions
      end)
    )
    assert(
      #test.events "challenge_won" == won + 1,
      challenge.id .. " was lost at " .. active.point .. " with " .. active.links
    )
  end
  test.equal(wardrobe.feathers(), 12)
end)

test.case("a portal leads to its level only once that is open", function()
  for _, number in ipairs { 3, 2 } do
    test.start "hearth"
    local portal = level.all("portal")[number]
    dragon.body:set { position = portal.position + { 0, 0, 1 } }
    test.fly(0.1)
    test.equal(level.name, number == 2 and "emberwake:first_light" or "emberwake:hearth")
  end
end)

local function lit_beacons()
  local count = 0
  for _, beacon in ipairs(level.all "beacon") do
    count = count + (beacon.options.lit and 1 or 0)
  end
  return count
end

test.case("each finished level lights a beacon", function()
  test.start "hearth"
  test.equal(lit_beacons(), 1)
  progress.record("emberwake:first_light").finished = true
  test.start "hearth"
  test.equal({ lit_beacons(), #level.all "jetstream" }, { 2, 1 })
end)

test.case("feathers buy wingbeats and colours, and never go into debt", function()
  progress.record("emberwake:orchard").found =
    { a = true, b = true, c = true, d = true, e = true, f = true }
  test.start "hearth"
  for _, ware in ipairs { "wingbeat", "wingbeat", "frost", "moss" } do
    game.emit("choose_ware", ware)
  end
  test.equal({ wardrobe.feathers(), wingbeats.most(), game.storage.worn }, { 0, 5, "moss" })
  test.start("first_light", { trial = true })
  test.equal(wingbeats.most(), 4)
end)

test.case("the Descent keeps going, drops what is behind, and ends with a tumble", function()
  test.start("descent", { seed = "a" })
  local stream = require "descent.stream"
  test.fly(60, pilots.descender(stream))
  assert(stream.state.step > 25 and #level.all() < 60 and not game.state("descent").ended_at)
  test.fly(5, { pitch = -1 })
  assert(game.state("descent").ended_at and game.storage.descents.a > 1000)
end)
