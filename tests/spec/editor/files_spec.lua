local Editing = require "support.editing"
local Pack = require "alula.packs.pack"
local archive = require "alula.native.archive"
local expect = require "support.expect"
local files = require "alula.base.files"
local scratch = require "support.scratch"
local system = require "alula.native.system"

local LEVEL = Editing.HEAD
  .. [[
place.rock { id = "a", position = { 0, 0, 0 } }
-- between
place.rock { id = "b", position = { 50, 0, 0 } }
]]

describe("the editor's files", function()
  local e
  after_each(function()
    e.game:leave()
    scratch.clean()
  end)

  local function move_a()
    return e:look({ 0, 0, 0 }):drag({ 0, 0, 0 }, { 0, 0, 30 })
  end

  local function save_outside(text)
    scratch.write(e.editor.level.document.path, text)
    e.hands:frames(3)
  end

  it("merge an outside edit to other lines", function()
    e = Editing.of(LEVEL)
    move_a()
    save_outside((LEVEL:gsub("50", "70")))
    assert.same({ 30, 70 }, { e:object("a").position.z, e:object("b").position.x })
    assert.equal(LEVEL:gsub("50", "70"):gsub("0, 0, 0", "0, 0, 30", 1), e:keys("Ctrl+S"):file())
  end)

  it("never overwrite a conflicting one, even if it has not been noticed yet", function()
    e = Editing.of(LEVEL)
    local ours, theirs, document =
      move_a():text(), LEVEL:gsub('"a"', '"c"'), e.editor.level.document
    scratch.write(document.path, theirs)
    expect.holds(document:save(), "changed outside")
    assert.same({ theirs, ours }, { e:keys("Ctrl+S"):file(), e:text() })
    e:press "Save mine as another level"
    assert.same({ theirs, theirs }, { e:file(), e:text() })
    assert.equal(ours, files.read((document.path:gsub("one.lua", "one_2.lua"))))
    assert.is_truthy(e:object "c")
  end)

  it("wait out a file that is broken, or emptied for a moment", function()
    e = Editing.of(LEVEL)
    save_outside ""
    assert.equal(LEVEL, e:text())
    save_outside(LEVEL .. "place.rock {")
    expect.holds(e.game:errors(), "p/levels/one.lua:6:")
    expect.holds(e:keys("Ctrl+A Delete"):message(), "has an error")
    save_outside(LEVEL .. "place.rock {}")
    assert.same({ 0, "rock" }, { e.game:problem_count(), e:object("rock").id })
  end)

  it("open on a level that is broken, and start it once it is mended", function()
    e = Editing.of(LEVEL .. "oops(")
    e:keys("F5 Ctrl+A T").hands:click(640, 360)
    save_outside(LEVEL)
    assert.same({ true, 0 }, { e.editor.level:is_loaded(), e.game:problem_count() })
  end)

  it("keep unsaved work through a crash, and merge it with what was saved since", function()
    local options = { Editing.pack(LEVEL), level = "p:one", user_dir = scratch.folder() }
    e = Editing.start(options)
    move_a().game.session.user:close()
    scratch.write(options[1] .. "/levels/one.lua", (LEVEL:gsub("50", "70")))
    e = Editing.start(options)
    expect.holds(e:message(), "recovered")
    assert.same({ 30, 70 }, { e:object("a").position.z, e:object("b").position.x })
    e:keys "Ctrl+S"
    assert.same({}, system.list(options.user_dir .. "/unsaved"))
  end)

  it("say why a save failed, and keep the work", function()
    e = Editing.of(LEVEL)
    local folder = e.editor.level.pack.root .. "/levels"
    move_a()
    assert(system.rename(folder, folder .. "_gone"))
    expect.holds(e:keys("Ctrl+S"):message(), "Not saved: ", "one.lua")
    assert.is_true(e.editor.level.document:is_unsaved())
  end)

  it("are a copy's, for an installed pack", function()
    local user_dir, pack, entries = scratch.folder(), assert(Pack.open(Editing.pack(LEVEL))), {}
    for i, path in ipairs(pack:matching ".*") do
      entries[i] = { name = path, bytes = pack:read(path) }
    end
    assert(system.make_folder(user_dir .. "/packs"))
    assert(archive.write(user_dir .. "/packs/p.zip", entries))
    local zip = files.read(user_dir .. "/packs/p.zip")
    e = Editing.start { level = "p:one", user_dir = user_dir, emberwake = true }
    move_a():keys "Ctrl+S"
    expect.holds(files.read(user_dir .. "/edited/p-1.0.0/levels/one.lua"), "{ 0, 0, 30 }")
    assert.equal(zip, files.read(user_dir .. "/packs/p.zip"))
  end)
end)

describe("the editor, with Emberwake", function()
  local e
  after_each(function()
    assert.equal(0, e.game:problem_count(), e.game:errors())
    e.game:leave()
    scratch.clean()
  end)

  local ROUTE = Editing.HEAD
    .. [[
place.start { position = { 0, 60, 0 } }
require("emberwake:layout").route {
  from = { 0, 60, 0 },
  { 0, 60, -150, radius = 12 }, -- first
  { 40, 60, -300 },
}
]]

  it("opens with F12 under --dev, and edits a route's own points", function()
    local pack = scratch.pack("p", { ["levels/one.lua"] = ROUTE }, 'requires = "emberwake"')
    e = Editing.start { pack, level = "p:one", emberwake = true, dev = true, closed = true }
    e.hands:frames(30):keys("F12")
    e:settle()
      :look({ 0, 60, -200 })
      :drag({ 0, 60, -150 }, { -30, 60, -150 })
      :enter("option radius", "7")
    local moved = ROUTE:gsub(
      "0, 60, %-150, radius = 12",
      '-30, 60, -150, radius = 7, id = "gate at 0, 60, -150"'
    )
    assert.equal(moved, e:text())
    assert.equal(
      moved:gsub("  { 40, 60, %-300 },\n", ""),
      e:click({ 40, 60, -300 }):keys("Delete"):text()
    )
    e:keys("F6").hands:frames(200):keys("F9 F7"):frames(20):keys("F12"):frames(5)
    assert.same({ 0, 0 }, { e.game.sim.state.level.ticks, e.game.session.loop.pace })
  end)

  it("moves a gate of the campaign by changing the one line of its point", function()
    e = Editing.start {
      scratch.copy_of "scripts/emberwake",
      level = "emberwake:first_light",
      emberwake = true,
    }
    local gate = e.editor.level:goals()[1].object
    local id, position = gate.id, gate.position
    e:look(position):drag(position, position + { 12, 0, 0 })
    assert.equal(position.x + 12, e:object(id).position.x)
    local change = e.editor.level.document.undos[1]
    assert.is_nil((change.removed .. change.inserted):find "\n")
  end)

  it("makes a new level from the title screen, as a pack of its own", function()
    local user_dir = scratch.folder()
    e = Editing.start { emberwake = true, closed = true, user_dir = user_dir }
    e.game.sim.host.menu_wanted = "editor"
    e.hands:frames(3):keys("Down"):type("Über the Hills!"):keys("Return")
    assert.equal("ber_the_hills:course", e:settle().editor.level.name)
    assert.equal(
      "Über the Hills!",
      assert(Pack.open(user_dir .. "/packs/ber_the_hills")).manifest.title
    )
    expect.holds(e:keys("Ctrl+E"):message(), user_dir .. "/shared/ber_the_hills-1.0.0.zip")
    assert.is_nil(e:keys("Ctrl+W"):settle().editor)
    assert.equal("emberwake:title", e.game.sim.state.level.name)
  end)

  it("shares beside a pack whose path merely begins like the player's folder", function()
    local parent = scratch.folder()
    assert(system.rename(Editing.pack(LEVEL):match("^(.*)/"), parent .. "/alula_work"))
    e = Editing.start { parent .. "/alula_work/p", level = "p:one", user_dir = parent .. "/alula" }
    expect.holds(e:keys("Ctrl+E"):message(), parent .. "/alula_work/p-1.0.0.zip")
  end)

  it("can place every kind, and move everything in a level", function()
    local copy = scratch.copy_of "scripts/emberwake"
    local names = { "emberwake:first_light", "emberwake:earlier/ramparts", "emberwake:playground" }
    e = Editing.start { copy, level = "emberwake:playground", emberwake = true }
    for _, name in ipairs(os.getenv("ALULA_SANITIZED") and {} or names) do
      e.launcher.wanted = name
      local editor, set, expected = e:settle().editor, {}, {}
      local before = e:text()
      for _, original in ipairs(e:keys("Ctrl+A").editor:originals()) do
        set[original.id] = original.given.position
          and require("alula.editor.transform").moved(original, { 0, 3, 0 })
        expected[original.id] = original.given.position and original.position.y + 3
      end
      assert(editor:apply({ set = set }, "move"), name .. ": " .. e:message())
      for id, y in pairs(expected) do
        assert.near(y, e:object(id).options.position.y, 0.006)
      end
      assert.equal(before, e:keys("Ctrl+Z"):text())
    end
    e.launcher.wanted = "emberwake:playground"
    for _, kind in
      ipairs(require("alula.editor.kinds").usable_by(e.game.sim.code, e:settle().editor.level.pack))
    do
      e.editor:choose_kind(kind)
      e.hands:click(640, 300)
      assert(e:message() == "", kind.name .. ": " .. e:message())
    end
  end)
end)
