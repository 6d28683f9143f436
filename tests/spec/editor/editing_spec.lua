local Editing = require "support.editing"
local expect = require "support.expect"
local graphics = require "alula.graphics"
local handles = require "alula.editor.handles"
local overlay = require "alula.editor.overlay"
local scratch = require "support.scratch"
local vec3 = require "alula.vec3"

local HEAD = Editing.HEAD
local ROCKS = HEAD
  .. [[
place.rock { position = { 0, 20, 0 } } -- the first
place.rock {
  id = "b", -- keep this
  position = { 4 * 15, 20, 0 },
}
]]
local LAND = HEAD .. "place.land { samples = 129, steps = { { raise = 10 } } }\n"

local function grip(e, color)
  for _, found in ipairs((handles.list(e.editor))) do
    if found.color == color then return found end
  end
end
local RED, GREEN = "#ff5a64", "#8ee04e"

describe("the editor", function()
  local e
  local function open(text, beside)
    e = Editing.of(text, beside):look { 0, 20, 0 }
    return e
  end
  after_each(function()
    assert.equal("", e.game:errors())
    e.game:leave()
    scratch.clean()
  end)

  it("moves an object in the next frame, changes one line, and keeps its id", function()
    open(ROCKS):drag({ 0, 20, 0 }, { -30, 20, -40 }, function()
      expect.near_vector({ -30, 20, -40 }, e:object("rock at 0, 20, 0").position)
      assert.equal(ROCKS, e:text())
    end)
    local moved =
      ROCKS:gsub("position = { 0, 20, 0 }", 'id = "rock at 0, 20, 0", position = { -30, 20, -40 }')
    assert.equal(moved, e:keys("Ctrl+S"):file())
    assert.equal(ROCKS, e:keys("Ctrl+Z Ctrl+S"):file())
    expect.near_vector({ 0, 20, 0 }, e:object("rock at 0, 20, 0").position)
    assert.equal(moved, e:keys("Ctrl+Y"):text())
  end)

  it("moves along an arrow, keeps the expression of a part that stays, and snaps", function()
    open(ROCKS):click({ 60, 20, 0 }):keys("G G")
    local tip = grip(e, GREEN).at
    e:drag(tip, tip + { 0, 13.7, 0 })
    assert.equal(ROCKS:gsub("15, 20", "15, 35"), e:text())
  end)

  it("draws what stays still only once in a drag, and still shows it", function()
    local display = require "alula.native.display"
    assert(display.open { offscreen = true, width = 320, height = 180, quality = "low" })
    finally(display.close)
    open(ROCKS .. [[local graphics = require "alula.graphics"
      local box, red = graphics.primitive {}, graphics.material { color = "#ff0000", lit = false }
      require("alula.game").define("kind", "red", { draw = function(self)
        print "drawn"
        graphics.draw(box, { position = self.position, scale = 30, material = red })
      end })
      place.red { position = { 0, 20, 80 } }]])
    local function is_shown()
      display.render()
      local x, y = graphics.project { 0, 30, 80 }
      local red, green = display.pixel(math.floor(x / 4), math.floor(y / 4))
      return red > 2 * green
    end
    e:drag({ 60, 20, 0 }, { 90, 20, 30 }, function()
      e.hands:frames(3)
      e.game:output()
      assert.same({ "", true }, { e:point({ 99, 20, 30 }).game:output(), is_shown() })
    end)
    assert.is_false(e:keys("Ctrl+A Delete") and is_shown())
  end)

  it("puts everything back when a drag is cancelled", function()
    open(ROCKS):drag({ 60, 20, 0 }, { 90, 20, 30 }, function()
      e:keys "Escape"
    end)
    assert.equal(ROCKS, e:text())
    expect.near_vector({ 60, 20, 0 }, e:object("b").collider.position)
  end)

  it("turns by steps of 15°, and resizes", function()
    open(ROCKS):click({ 60, 20, 0 }):keys("E")
    local ring = grip(e, GREEN).line
    e:drag(ring[4], ring[14])
    assert.equal(1.5708, e:object("b").options.yaw)
    e:keys "R"
    local x, y = graphics.project(grip(e, RED).at)
    local centre_x, centre_y = graphics.project { 60, 20, 0 }
    local outward = vec3(x - centre_x, y - centre_y, 0):normalized() * 84
    e.hands
      :point(x, y)
      :set("mouse", "left", 1)
      :point(x + outward.x, y + outward.y)
      :set("mouse", "left", 0)
    assert.equal(16, e:object("b").collider.radius)
  end)

  it("selects by box and by list, duplicates, copies, pastes and deletes", function()
    open(ROCKS):drag({ -40, 20, -40 }, { 100, 20, 40 })
    assert.same({ "rock at 0, 20, 0", "b" }, e.editor.selection)
    e:keys("Ctrl+D")
    assert.same({ "rock 1", "rock 2" }, e.editor.selection)
    e:press("Objects"):press("b"):keys("Ctrl+C"):point({ -50, 20, 70 }):keys("Ctrl+V")
    expect.holds(e:text(), 'place.rock { id = "rock 3", position = { -50, 20, 70 } }\n')
    assert.equal(HEAD .. "-- the first\n", e:keys("Ctrl+A Delete"):text())
    assert.equal(ROCKS, e:keys("Ctrl+Z Ctrl+Z Ctrl+Z"):text())
  end)

  it("finds a kind by search, previews it on the land, and places it where it was shown", function()
    open(LAND):keys("Ctrl+F").hands:type("ga"):keys("Return")
    e:point { 40, 10, -20 }
    expect.near_vector({ 40, 34, -20 }, e.editor.sample.object.position)
    e:click({ 40, 10, -20 }):press("block"):click { -60, 10, 0 }
    assert.equal(
      LAND
        .. 'place.gate { id = "gate 1", position = { 40, 34, -20 } }\n'
        .. 'place.block { id = "block 1", position = { -60, 10, 0 } }\n',
      e:keys("Escape"):text()
    )
    assert.equal(0, e.game.sim.state.level.spawned)
  end)

  it("can place each of the kit's kinds", function()
    open(LAND)
    for _, name in ipairs {
      "block",
      "gate",
      "ghost",
      "medals",
      "prop",
      "rock",
      "sea",
      "start",
      "timer",
    } do
      e:press(name):click { 0, 10, 0 }
      assert(e:object(name .. " 1"), e:message())
    end
  end)

  it("keeps an object's height above the land as it slides up a hill", function()
    open(
      HEAD
        .. [[place.land { steps = { { raise = 30, at = { 100, 0, 0 }, radius = 40, falloff = 20 } } }
      place.rock { id = "a", position = { 0, 20, 0 } }]]
    ):drag({ 0, 20, 0 }, { 100, 20, 0 })
    expect.near_vector({ 100, 50, 0 }, e:object("a").position, 0.11)
  end)

  it("edits options in the inspector, and refuses a bad value with its reason", function()
    open(ROCKS):click({ 60, 20, 0 }):enter("option radius", "2,5"):enter("option note", 'a "b"')
    e:enter("option position2", "7"):enter("option yaw", "90"):press("off")
    local edited = e:text()
    expect.holds(
      edited,
      '{ 4 * 15, 7, 0 }, radius = 2.5, note = "a \\"b\\"", yaw = 1.5708, mossy = true,\n}'
    )
    expect.holds(e:enter("option radius", "-3"):message(), "Cannot set radius: ", "radius")
    expect.holds(e:enter("option radius", "big"):message(), "radius must be a number, not 'big'")
    assert.same({ edited, 2.5 }, { e:text(), e:object("b").collider.radius })
    assert.is_nil(e:enter("option radius", " "):text():find "radius")
    local x, y = e:button "scrub radius"
    e.hands:point(x, y):set("mouse", "left", 1):point(x + 50, y):set("mouse", "left", 0)
    assert.equal(13, e:object("b").options.radius)
  end)

  it("drags, adds and deletes the points of an option, which move with the object", function()
    open(
      HEAD .. 'place.rock { id = "a", position = { 0, 20, 0 }, through = { { -100, 20, -60 } } }\n'
    )
    e:click({ 0, 20, 0 })
      :drag({ -100, 20, -60 }, { -100, 20, 60 })
      :drag({ -50, 20, 30 }, { -60, 20, -30 })
    expect.holds(e:text(), "through = { { -60, 20, -30 }, { -100, 20, 60 } }")
    e:point({ -100, 20, 60 }):keys("Delete"):drag({ 0, 20, 0 }, { 10, 20, 0 })
    expect.holds(e:text(), "position = { 10, 20, 0 }, through = { { -50, 20, -30 } } }")
  end)

  it("draws an outline, and shows the united track as a corner is dragged", function()
    open(HEAD .. "place.block { position = { 70, 36, 0 } }\n"):keys("O")
    e:click({ -40, 20, 30 }):click({ 0, 20, 30 }):click({ 0, 20, -30 }):click({ -40, 20, 30 })
    expect.holds(
      e:text(),
      "position = { -13.33, 36, 10 }, outline = { -26.67, -20, 13.33, -20, 13.33, 40 }"
    )
    assert.equal(2, #overlay.tracks(e.editor))
    e:drag({ 0, 36, 30 }, { 65, 36, 5 }, function()
      assert.equal(1, #overlay.tracks(e.editor))
    end)
    expect.holds(e:text(), "78.33, 5, 13.33, 40 }")
  end)

  it("raises, lowers, smooths and paints land, and undoes it", function()
    open(LAND):keys("T")
    local function land()
      return e:object("land").parts.land
    end
    e:drag({ -50, 10, 0 }, { 50, 10, 0 }, function()
      assert.near(30, land():height(0, 0), 0.01)
    end)
    assert.near(30, e.game.sim.state.level.world:sweep({ 0, 99, 0 }, { 0, 0, 0 }).point.y, 0.01)
    e:press("smooth"):click { 0, 30, 0 }
    assert.is_true(land():height(0, 0) < 29)
    e:press("lower"):click({ 0, 10, 130 }):press("paint"):press("blue"):click { -130, 10, 60 }
    assert.near(-10, land():height(0, 130), 0.5)
    assert.near(1, select(3, land():paint(-130, 60)), 0.01)
    assert.equal(LAND, e:keys("Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Z"):text())
    assert.near(10, land():height(0, 0), 0.01)
  end)

  it("reorders goals by moving their lines, comments and all", function()
    local a, b = 'place.gate { id = "a" } -- low\n', 'place.gate { id = "b", radius = 5 }\n'
    open(HEAD .. a .. b):press("Goals"):press("2.  b"):press("Earlier")
    assert.same({ HEAD .. b .. a, "b; a" }, { e:text(), e:goals() })
  end)

  local LOOP = HEAD .. "for i = 1, 3 do\n  place.gate { position = { 50 * i - 100, 20, 0 } }\nend\n"

  it("shows the loop that made an object, and adjusts, deletes and detaches it", function()
    open(LOOP):drag({ 0, 20, 0 }, { 0, 20, -30 }):drag({ 0, 20, -30 }, { 0, 20, -60 })
    assert.same(
      { where = "p/levels/one.lua:4", is_own = false, code = "for i = 1, 3 do" },
      e.editor.origin
    )
    assert.equal(
      LOOP .. 'level.change("gate at 0, 20, 0", { position = { 0, 20, -60 } })\n',
      e:text()
    )
    local goals = e:goals()
    e:press "Detach"
    expect.holds(
      e:text(),
      LOOP
        .. 'level.omit "gate at 0, 20, 0"\nplace.gate { id = "gate at 0, 20, 0", position = { 0, 20, -60 } }\n'
    )
    assert.same({ goals, true }, { e:goals(), e.editor.origin.is_own })
    e:keys("PageUp"):click({ 50, 20, 0 }):keys("Delete")
    assert.equal("gate at 0, 20, 0; gate at -50, 20, 0", e:goals())
  end)

  it("refuses to delete what another object names", function()
    local text = ROCKS .. 'place.rock { near = "b", position = { 0, 0, 90 } }'
    expect.holds(open(text):click({ 60, 20, 0 }):keys("Delete"):message(), "near names 'b'")
    assert.equal(text, e:text())
  end)

  it("places, carries, deletes and undoes with a pad", function()
    open(LAND):look({ 0, 10, 0 }).hands:pad("dpright a b")
    expect.holds(e:text(), 'place.block { id = "block 1", position = { 0, 10, 0 } }')
    e.hands:pad("b a x")
    e.editor.camera:move { 25, 0, 0 }
    e.hands:pad("x")
    expect.near_vector({ 25, 10, 0 }, e:object("block 1").position)
    e.hands:pad("y")
    assert.equal(LAND, e:text())
    e.hands:pad("leftshoulder back")
    expect.holds(e:file(), "{ 25, 10, 0 }")
  end)

  it("orbits, flies and focuses its camera", function()
    local camera = open(ROCKS).editor.camera
    local function move(button)
      e.hands:point(640, 200):set("mouse", button, 1)
      e.game.session.loop:receive { type = "motion", device = "mouse", control = "x", value = 100 }
      e.hands:set("mouse", button, 0)
    end
    move "middle"
    assert.same({ -0.4, vec3(0, 20, 0) }, { camera.yaw, camera.focus })
    local eye = camera:eye()
    move "right"
    expect.near_vector(eye, camera:eye())
    assert.equal(-0.8, camera.yaw)
    e:click({ 60, 20, 0 }):keys("F")
    expect.near_vector({ 60, 20, 0 }, camera.focus, 0.01)
  end)
end)
