-- What Emberwake keeps between runs: beacons, best times and ghosts.
local Game = require "support.game"
local Simulation = require "alula.sim.simulation"
local flights = require "alula.testing.flights"
local guard = require "alula.script.guard"
local scratch = require "support.scratch"

local function send(game, event, data)
  local frame = flights.frame_of(game.sim, {})
  frame.events = { { name = "emberwake:" .. event, data = data } }
  return game:tick(1, frame)
end

local function part(game, name)
  return game:module("emberwake/" .. name .. ".lua")
end

local function hold(game, actions, is_done)
  for _ = 1, 20 / Simulation.DT do
    game:tick(1, flights.frame_of(game.sim, actions))
    if is_done() then return end
  end
  error("it never happened: " .. game:errors())
end

-- Drops the dragon on a beacon's hearth, with all that comes before it done.
local function light(game, id, embers)
  local course, body = part(game, "course"), part(game, "dragon").body
  local beacon = game.sim.state.level.objects[id]
  for _, goal in ipairs(course.state.goals) do
    if goal == beacon then break end
    course.state.done[goal.id] = 0
  end
  guard.call(game.sim.code, part(game, "embers").add, beacon.position, "sway", embers)
  body:set { position = beacon.position + { 0, 5, 2.8 }, speed = 0 }
  hold(game, { land = true }, function()
    return course.state.done[id]
  end)
end

local function standing(game)
  local course, home = part(game, "course"), part(game, "dragon").home
  return { course.next().id, part(game, "embers").count(), home and home.id }
end

describe("Emberwake's journey", function()
  after_each(scratch.clean)

  it("loses nothing past the last beacon, even if the game is never closed properly", function()
    local options =
      { emberwake = true, level = "emberwake:broken_ring", user_dir = scratch.folder() }
    local game = Game.play(options)
    local fresh = standing(game)
    light(game, "second", 25)
    local saved, seconds = standing(game), part(game, "course").seconds()
    assert.same({ 7, "second" }, { saved[2], saved[3] })
    game.session.user:close()

    options.level = "emberwake:title"
    game = send(Game.play(options), "begin", { level = "emberwake:broken_ring" })
    local objects = game.sim.state.level.objects
    assert.same(saved, standing(game))
    assert.near(seconds, part(game, "course").seconds(), 0.02)
    assert.is_true(part(game, "dragon").body.position:distance(objects.second.position) < 30)
    game:tick(360).sim:draw(0.5, 0)
    assert.near(
      0,
      objects["second stone"].position:distance(
        game.sim.state.level.objects["second stone"].state.cradle.position
      ),
      0.1
    )

    -- A restart begins afresh, but keeps the beacon until another is lit.
    assert.same(fresh, standing(send(game, "restart")))
    assert.equal(0, part(game, "course").seconds())
    assert.same(saved, standing(send(game, "begin", { level = "emberwake:broken_ring" })))
    assert.equal("", game:leave():errors())
  end)

  it("returns a dragon that falls to its beacon, with its embers", function()
    local game = Game.start { emberwake = true, level = "emberwake:earlier/broken_ring" }
    light(game, "first", 20)
    local saved, dragon = standing(game), part(game, "dragon")
    dragon.body:set { position = { 500, -141, 500 } }
    assert.same(saved, standing(game:tick(2)))
    assert.near(0, dragon.body.position:distance(dragon.home.position), 30)
  end)

  it("ends with the last beacon, but not in a time trial", function()
    local game, endings = Game.start { emberwake = true }, 0
    function game.sim.host.on_event(event)
      if event == "emberwake:ending" then endings = endings + 1 end
    end
    for _, trial in ipairs { true, false } do
      send(game, "begin", { level = "emberwake:last_beacon", trial = trial })
      light(game, "last", 1000)
      assert.equal(trial and 0 or 1, endings)
    end
    for _ = 1, 10 do
      game:tick(240).sim:draw(0.5, 0)
    end
    local record = part(game, "progress").saved "emberwake:last_beacon"
    assert.same({ true, false, "" }, { record.finished, record.checkpoint ~= nil, game:errors() })
  end)

  describe("in another pack's race", function()
    local RACE = [[local place = require("alula.level").place
      place.start { position = { 0, 60, 0 } }
      place.timer { limit = 15 }
      place.medals { gold = 3.5, silver = 6, bronze = 9 }
      place.gate { position = { 0, 60, -100 }, radius = 20 }]]
    local FASTER = 'require("alula.game").adjust("emberwake:flap_speed", { times = 3 })'

    local function pack(id, files)
      return scratch.pack(id, files, 'requires = { "emberwake" }')
    end

    -- Gives the record afterwards, and where the dragon was after two seconds.
    local function race(game, actions)
      local course, place = part(game, "course"), nil
      send(game, "begin", { level = "race:sprint" })
      hold(game, actions, function()
        if game.sim.state.level.ticks == 241 then place = part(game, "dragon").body.position end
        return course.state.outcome
      end)
      return part(game, "progress").saved "race:sprint", place
    end

    it("keeps the best time, its medal, its ghost and the packs that changed the dragon", function()
      local options = { emberwake = true, user_dir = scratch.folder() }
      options[1] = pack("race", { ["levels/sprint.lua"] = RACE })
      local game = Game.play(options)
      local first = race(game, {})
      assert.same({ "silver" }, { first.medal, first.adjusted_by })
      local best, place = race(game, { flap = true })
      assert.is_true(best.best < first.best)
      assert.same(best, (race(game, {})))
      assert.same(best, (race(game, { turn = 1 })))
      assert.is_true(part(game, "course").state.outcome.failed)
      game:leave()

      options[2] = pack("tailwind", { ["main.lua"] = FASTER })
      game = send(Game.play(options), "begin", { level = "race:sprint" })
      assert.near(0, part(game, "ghosts").at("best", 2).position:distance(place), 0.2)
      local helped = race(game, { flap = true })
      assert.same({ "gold", { "tailwind" } }, { helped.medal, helped.adjusted_by })
      assert.is_true(part(game, "ghosts").at("best", 2).position:distance(place) > 3)
      assert.equal("", game:leave():errors())
    end)
  end)
end)
