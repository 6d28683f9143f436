local Pack = require "alula.packs.pack"
local Process = require "support.process"
local expect = require "support.expect"
local files = require "alula.base.files"
local scratch = require "support.scratch"
local zips = require "support.zips"

describe("alula new", function()
  after_each(Process.clean)

  it("writes a pack that zips, and passes its tests from the zip", function()
    local folder, zip =
      scratch.folder() .. '/Zoë "日本" Race', scratch.folder() .. "/Zoë 日本.zip"
    local status, out = Process.run { "new", folder }
    assert.equal(0, status)
    expect.holds(out, "--level zo_race:first")
    assert.equal('Zoë "日本" Race', Pack.open(folder).manifest.title)
    local library =
      require("dkjson").decode(files.read(folder .. "/.luarc.json"))["workspace.library"]
    assert.is_string(files.read(library[1] .. "/types/game.lua"))

    assert.same({ 0, zip .. "\n", "" }, { Process.run { "pack", folder, "-o", zip } })
    status, out = Process.run { "test", zip, "--only", "first gate" }
    assert.equal(0, status)
    expect.holds(out, "ok    zo_race/tests/first_spec.lua: flying straight", "2 passed")
  end)

  it("writes over nothing", function()
    local folder = scratch.pack("p", { ["main.lua"] = "-- mine" })
    local status, _, err = Process.run { "new", folder }
    assert.same({ 1, "-- mine" }, { status, (files.read(folder .. "/main.lua")) })
    expect.holds(err, "is not empty")
  end)
end)

describe("alula check", function()
  after_each(Process.clean)

  local function lines_of(text)
    local lines = {}
    for line in text:gmatch("[^\n]+") do
      table.insert(lines, line)
    end
    table.sort(lines)
    return lines
  end

  it("names every problem once, with its file and line", function()
    local status, out, err = Process.run {
      "check",
      scratch.pack("p", {
        ["pack.lua"] = 'return { id = "p", version = "1",\ntitel = "P",\nstart = "none",\nexports = { "gone" } }',
        ["main.lua"] = [[local graphics = require "alula.graphics"
          local function never() sped = speed; return io.open(), require "absent" end
          graphics.texture "art/skyy.png" -- not "comment.png", nor these:
          return never, "art/" .. "part.png", ("art/%s.png"):format(1), "save it as a.png"]],
        ["art/sky.png"] = "",
        ["unused.lua"] = "\r\n\r\nlocal x = = 1",
        ["text/de.lua"] = 'return { a = ("x"):rep(2) }',
        ["levels/a.lua"] = '\nrequire("alula.level").place.gate {}',
        ["levels/b.lua"] = '\n\nerror "ouch"',
        ["levels/c.lua"] = 'require "other:thing"',
      }),
    }
    assert.same({ 1, "11 problems, 2 warnings\n" }, { status, out })
    local lines = lines_of(err)
    for i, start in ipairs {
      "p/levels/a.lua:2: there is no kind 'gate'; for the game's kinds, add emberwake",
      "p/levels/b.lua:3: ouch",
      "p/levels/c.lua:1: to require 'other:thing', add other",
      "p/main.lua:2: 'speed' is not declared",
      "p/main.lua:2: there is no module 'absent'",
      "p/main.lua:2: warning: 'io.open' is not available",
      "p/main.lua:2: warning: this sets the global 'sped'",
      "p/main.lua:3: p:art/skyy.png: there is no such file (did you mean 'art/sky.png'?)",
      "p/pack.lua:2: there is no field 'titel'",
      "p/pack.lua:3: there is no level 'p:none'",
      "p/pack.lua:4: there is no module 'gone'",
      "p/text/de.lua:1: it must be plain data",
      "p/unused.lua:3: unexpected symbol",
    } do
      assert.equal(start, lines[i]:sub(1, #start))
    end
  end)

  it("finds nothing wrong with Emberwake", function()
    assert.same({ 0, "no problems\n", "" }, { Process.run { "check", "scripts/emberwake" } })
  end)

  it("warns of events that nothing emits and files that never run", function()
    local main = [[local game = require "alula.game"
      game.on("emberwake:pased", print)
      game.on("passed", print)
      game.on("level_started", print)
      game.on("emberwake:passed", function() game.after(1, "later") end)
      game.on("later", print)]]
    local sources = { ["main.lua"] = main, ["fast.lua"] = "", ["levels/a.lua.txt"] = "" }
    local status, out, err =
      Process.run { "check", scratch.pack("p", sources, 'requires = { "emberwake" }') }
    assert.same({ 0, "no problems, 5 warnings\n" }, { status, out })
    assert.same({
      'p/fast.lua:1: warning: this never runs; add require "fast" to main.lua',
      "p/levels/a.lua.txt:1: warning: this never runs; take .txt off its name",
      "p/main.lua:2: warning: nothing emits 'emberwake:pased' (did you mean 'emberwake:passed'?)",
      "p/main.lua:3: warning: nothing emits 'passed' (did you mean 'emberwake:passed'?)",
      "p/main.lua:4: warning: nothing emits 'level_started' (did you mean 'level_start'?)",
    }, lines_of(err))
  end)

  it("blames the modder's own line for a newcomer's mistakes", function()
    local sources = {
      ["main.lua"] = [[local game, player = require "alula.game", require "emberwake:player"
        local lift = game.tunable("lift", 1)
        game.on("level_start", function() return player.embers:count() end)
        game.on("tick", function() return lift * 2 end)
        game.on("tick", function() game.storage.body = player.body or game.storage.body end)
        game.define("kind", "post", { build = function() return { colliders = { shape = "box" } } end })]],
      ["a.lua"] = 'require "emberwake.player"\nrequire "main.lua"\nreturn vec3()',
      ["levels/a.lua"] = '\nrequire("alula.level").place.medals { gold = 3, silver = 2, bronze = 1 }',
      ["levels/b.lua"] = 'require("alula.level").place.post {}',
    }
    expect.holds(
      select(3, Process.run { "check", scratch.pack("p", sources, 'requires = { "emberwake" }') }),
      "p/main.lua:3: attempt to index field 'embers'",
      "p/main.lua:4: a tunable is not a number; use its .value",
      "game.storage.body",
      "(did you mean 'emberwake:player'?)",
      "(did you mean 'main'?)",
      "p/a.lua:3: warning: 'vec3' is not declared; add local vec3 = require \"alula.vec3\"",
      "p/levels/a.lua:2: medals are times",
      "colliders must be a list"
    )
  end)

  it("only warns of names in another case, in a zip as in a folder", function()
    local main = '\nrequire "Boss"; return "Art/a.ogg"'
    local zip = zips.pack("p", { ["Main.lua"] = main, ["boss.lua"] = "", ["art/a.ogg"] = "x" })
    local status, out, err = Process.run { "check", zip }
    assert.same({ 0, "no problems, 3 warnings\n" }, { status, out })
    expect.holds(err, "p/Main.lua:1: warning: Main.lua and main.lua differ in case")
    expect.holds(err, "p/Main.lua:2: warning: Boss.lua and boss.lua", "Art/a.ogg and art/a.ogg")
  end)

  it(
    "reads the scripts even where the manifest is beyond use, and finds a damaged asset",
    function()
      local broken = scratch.pack("p", { ["pack.lua"] = "return {", ["main.lua"] = "print(x)" })
      expect.holds(select(3, Process.run { "check", broken }), "p/pack.lua:1: ", "p/main.lua:1: ")
      local main = 'require("alula.graphics").texture "a.png"'
      local status, _, err =
        Process.run { "check", scratch.pack("p", { ["main.lua"] = main, ["a.png"] = "junk" }) }
      assert.equal(1, status)
      expect.holds(err, "p:a.png")
    end
  )
end)

describe("alula pack", function()
  after_each(Process.clean)

  it("gives the same bytes for the same files, anywhere and at any time", function()
    local sources = { ["main.lua"] = "return 1", ["b/Zoë.txt"] = ("text"):rep(99), ["a.txt"] = "" }
    local first, second = scratch.pack("p", sources), scratch.pack("p", sources)
    scratch.write(second .. "/.git/config", "")
    local pack =
      'cd %s && chmod 600 a.txt && touch -d 2011-11-11 * && TZ=Asia/Tokyo "$ALULA" pack .'
    scratch.shell(pack:format(second))
    assert.equal("p-1.0.0.zip", scratch.shell(pack:format(second)))
    assert.equal(0, (Process.run { "pack", first, "-o", first .. ".zip" }))
    assert.equal(assert(files.read(first .. ".zip")), files.read(second .. "/p-1.0.0.zip"))
    assert.equal(Pack.open(first):hash(), (Pack.open(first .. ".zip"):hash()))
  end)

  it("writes nothing for a pack with a problem, and says why it cannot write", function()
    local folder = scratch.pack("p", { ["main.lua"] = "print(x)" })
    scratch.write(folder .. ".zip", "earlier")
    local status, _, err = Process.run { "pack", folder, "-o", folder .. ".zip" }
    assert.same({ 1, "earlier" }, { status, (files.read(folder .. ".zip")) })
    expect.holds(err, "p/main.lua:1: ", "nothing was packed")
    status, _, err = Process.run { "pack", scratch.pack("p", {}), "-o", folder .. "/no/p.zip" }
    assert.equal(1, status)
    expect.holds(err, "cannot write a zip to " .. folder .. "/no/p.zip")
    assert.equal(2, (Process.run { "pack", folder, "-o", folder .. "/main.lua" }))
  end)
end)

describe("alula test", function()
  after_each(Process.clean)

  it("starts a case from an earlier save", function()
    local status, out = Process.run {
      "test",
      scratch.pack("p", {
        ["main.lua"] = 'require("alula.game").migrate("1.0.0", function(s) s.new = s.old + 1 end)',
        ["a_spec.lua"] = [[local game, test = require "alula.game", require "alula.test"
          local function run() test.equal(game.storage.new, 3) end
          test.case("good", run, { version = "0.9", storage = { old = 2 } })
          test.case("bad", run, { version = "0.9", storage = {} })]],
      }),
    }
    assert.equal(1, status)
    expect.holds(out, "ok    p/a_spec.lua: good", "FAIL  p/a_spec.lua: bad")
  end)

  it("fails where --only matches nothing", function()
    local status, _, err = Process.run { "test", scratch.pack("p", {}), "--only", "absent" }
    assert.equal(1, status)
    expect.holds(err, "no case has 'absent'")
  end)
end)
