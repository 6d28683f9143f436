local Editing = require "support.editing"
local Pack = require "alula.packs.pack"
local expect = require "support.expect"
local ghost = require "alula.ghost"
local scratch = require "support.scratch"

local START = Editing.HEAD .. "place.start { position = { 0, 50, 0 } }\n"
local COURSE = START
  .. [[
place.gate { id = "a", position = { 0, 50, -100 } }
place.gate { id = "b", position = { 0, 50, -200 } }
]]

describe("flying in the editor", function()
  local e
  after_each(function()
    assert.equal("", e.game:errors())
    e.game:leave()
    scratch.clean()
  end)

  local function check()
    e:keys("F7"):until_done(function()
      return e.editor.course_check.run.is_done
    end)
  end

  local function retrace()
    e:until_done(function()
      return not e.editor.last_flight:retrace(e.editor.revision, false)
    end)
    local flight = e.editor.last_flight
    return flight.points[#flight.points]:distance(flight.retraced[#flight.retraced])
  end

  it("starts at the camera, and comes back to the edit as it was", function()
    e = Editing.of(COURSE):look({ 300, 80, 0 }, 100, 0)
    local hash = e.game:hash()
    e:keys "F5"
    expect.near_vector({ 300, 80, 100 }, e.game.sim:watched_body().position, 1)
    e.hands:frames(120)
    assert.near(20, e.game.sim:watched_body().position.z, 2)
    e:keys("Escape").hands:frames(30)
    assert.same({ hash, false }, { e.game:hash(), e.game.session.loop.paused })
    assert.equal(0, retrace())
  end)

  it("goes on past the finish, and ships the best run as a ghost", function()
    e = Editing.of(COURSE):keys("F6")
    e.hands:frames(400)
    assert.is_true(e.game.sim:watched_body().position.z < -250)
    expect.holds(e:keys("F12"):message(), "You flew the course in 5.0 s")
    local flown = ghost.read(e:keys("Ctrl+G"):object("ghost").options.samples, 0.2)
    expect.near_vector({ 0, 50, -100 }, flown:at(2.5).position, 0.5)
  end)

  it("comes back when the game leaves the level, or quits", function()
    for _, ending in ipairs { 'level.start "two"', "game.quit()" } do
      local rule =
        'local game = require "alula.game"\ngame.on("tick", function() if level.time > 1 then %s end end)'
      e = Editing.of(START .. rule:format(ending), { ["levels/two.lua"] = "-- empty" }):keys("F6")
      e.hands:frames(70)
      assert.is_nil(e.editor.flight)
      assert.same(
        { "p:one", false },
        { e.game.sim.state.level.name, e.game.session.loop:is_over() }
      )
    end
  end)

  it("lays gates along the flight", function()
    e = Editing.of(START):keys("F6")
    e.hands:frames(500)
    e:keys("Escape").editor.tab = "Fly"
    e.hands:frames()
    e:enter("spacing", "100"):keys("L")
    assert.equal("gate 1; gate 2; gate 3", e:goals())
    expect.near_vector({ 0, 50, -200 }, e:object("gate 2").position, 0.5)
  end)

  it("retraces the flight while an obstacle is dragged into it", function()
    e = Editing.of(START .. 'place.rock { id = "r", position = { 80, 50, -100 }, radius = 20 }')
      :keys("F6")
    e.hands:frames(300)
    e:keys("Escape"):look { 0, 50, -100 }
    assert.equal(0, retrace())
    e:drag({ 80, 50, -100 }, { 5, 50, -100 }, function()
      assert.is_true(retrace() > 20)
      expect.near_vector({ 5, 50, -100 }, e:object("r").collider.position)
    end)
    e:keys "Ctrl+Z"
    assert.equal(0, retrace())
  end)

  it("takes an edit that is saved during the flight", function()
    e = Editing.of(COURSE):keys("F6")
    scratch.write(e.editor.level.document.path, COURSE .. 'place.rock { id = "new" }\n')
    e.hands:frames(5)
    assert.is_truthy(e:object "new")
    assert.is_truthy(e:keys("Escape"):object "new")
    assert.is_true(e.editor.level:is_loaded())
  end)

  it("proposes medals from the pilot's time", function()
    e = Editing.of(COURSE .. "place.gate { position = { 150, 90, -350 } }\n")
    local hash = e.game:hash()
    check()
    assert.equal(hash, e.game:hash())
    assert.near(10.6, e.editor.course_check.seconds, 0.6)
    local seconds = e.editor.course_check.seconds
    local times = { math.ceil(1.15 * seconds), math.ceil(1.4 * seconds), math.ceil(1.9 * seconds) }
    e:press(("Use medals of %d, %d and %d s"):format(unpack(times)))
    expect.holds(
      e:text(),
      ("place.medals { gold = %d, silver = %d, bronze = %d }"):format(unpack(times))
    )
  end)

  it("marks only the goals that the pilot cannot reach", function()
    e = Editing.of(COURSE .. [[
      place.rock { position = { 0, 50, -200 }, radius = 40 }
      place.gate { id = "c", position = { 0, 50, -500 } }]])
    check()
    assert.same({ b = true }, e.editor.course_check.missed)
    expect.holds(e:message(), "could not reach 1 of 3 goals")
    expect.holds(e:keys("Ctrl+M"):message(), "must reach every goal")
  end)

  it("tells a goal that needs more than flying from one that is out of reach", function()
    e = Editing.of(COURSE .. [[
      require("alula.game").define("kind", "perch", { build = function() return { goal = { label = "x" } } end })
      place.perch { position = { 0, 50, -300 } }
      place.gate { position = { 0, 50, -700 } }]])
    check()
    assert.same({ {}, 1 }, { e.editor.course_check.missed, e.editor.course_check.visits })
    expect.holds(e:message(), "got to every goal", "cannot propose medals")
  end)

  it("shares a zip that holds the unsaved edits", function()
    e = Editing.of(COURSE):keys("Ctrl+A Ctrl+D Ctrl+E")
    local zip = assert(Pack.open(e:message():match("^Wrote (.-%.zip)") or error(e:message())))
    expect.holds(zip:read "levels/one.lua", '"gate 2"')
    assert.equal(e:file(), zip:read "levels/one.lua")
  end)
end)
