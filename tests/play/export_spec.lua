local Process = require "support.process"
local archive = require "alula.native.archive"
local expect = require "support.expect"
local files = require "alula.base.files"
local scratch = require "support.scratch"
local system = require "alula.native.system"
local windows_icon = require "alula.export.windows_icon"

local DART = "scripts/examples/paper_dart"

-- The real runtimes take minutes to build, and tests/export tries them. These stand in: this
-- build's program for Linux, and only the icon of a program for Windows.
local function make_runtime(program, bytes)
  local folder = scratch.folder()
  scratch.write(folder .. "/data/version.txt", system.version .. "\n")
  scratch.write(folder .. "/" .. program, bytes)
  return folder
end

local function working_runtime()
  local folder = make_runtime("alula", files.read(os.getenv "ALULA"))
  local copy =
    "cp -r shaders assets %s/data && mkdir %s/data/scripts && cp -r scripts/alula %s/data/scripts"
  scratch.shell(copy:format(folder, folder, folder))
  return folder
end

local function export(runtime, out, ...)
  return Process.run { "export", "--runtime", runtime, "-o", out, ... }
end

local function expect_refused(message, runtime, out, ...)
  local status, _, err = export(runtime, out, ...)
  assert.equal(1, status)
  expect.holds(err, message)
end

describe("alula export", function()
  local runtime, out

  before_each(function()
    runtime, out = make_runtime("alula", "a program"), scratch.folder() .. "/out"
  end)
  after_each(Process.clean)

  local function exported_packs()
    return table.concat(system.list(out .. "/data/scripts"), " ")
  end

  it("writes a game that plays when moved, saves under its own name and takes mods", function()
    local main =
      'local game = require "alula.game"; game.storage.seen = true; print(require "lib:words")'
    local game = scratch.pack("kite", { ["main.lua"] = main }, 'game = true, requires = { "lib" }')
    local user_dir, moved = scratch.folder(), scratch.folder() .. "/Zoë 日本"
    local words = { ["words.lua"] = 'return "aloft"' }
    scratch.pack("lib", words, 'exports = { "words" }', user_dir .. "/packs/lib")
    assert.equal(0, (export(working_runtime(), out, game, "--user-dir", user_dir)))
    assert.equal("alula default.lua kite lib", exported_packs())
    assert(system.rename(out, moved))

    local data = scratch.folder()
    scratch.pack("mod", { ["main.lua"] = 'print "modded"' }, "", data .. "/kite/packs/mod")
    local run =
      Process.start({ moved .. "/kite", "--headless", "--ticks=2" }, "XDG_DATA_HOME=" .. data)
    assert.same({ 0, "" }, { run:finish(), run:read("err") })
    expect.holds(run:read("out"), "aloft", "modded")
    expect.holds(files.read(data .. "/kite/storage/kite.txt"), "seen = true")
    assert.same({ "kite" }, system.list(data))
  end)

  it("holds Emberwake only if it is required, and an optional pack only if it is named", function()
    local extra = scratch.pack("extra", {})
    assert.equal(0, (export(runtime, out, scratch.pack("p", {}, 'optional = { "emberwake" }'))))
    assert.equal("default.lua p", exported_packs())
    assert.equal(
      0,
      (export(runtime, out, scratch.pack("p", {}, 'requires = { "emberwake" }'), extra))
    )
    assert.equal(
      "default.lua emberwake extra kit_courses kit_menus kit_piloting kit_scenery p",
      exported_packs()
    )
  end)

  it("writes the same zip each time, with a program that can be run", function()
    local zip = out .. ".zip"
    assert.equal(0, (export(runtime, zip, DART)))
    local first = files.read(zip)
    assert.equal(0, (export(runtime, zip, DART)))
    assert.is_true(first == files.read(zip))
    scratch.shell(("unzip -q %s -d %s"):format(zip, out))
    assert.equal("755", scratch.shell("stat -c %a " .. out .. "/paper_dart"))
  end)

  it("gives a program for Windows the game's icon", function()
    local stock = files.read "packaging/windows/alula.ico"
    assert.equal(0, (export(make_runtime("alula.exe", stock), out, DART, "--target=windows")))
    local program = files.read(out .. "/paper_dart.exe")
    assert.equal(#stock, #program)
    for _, side in ipairs(windows_icon.SIDES) do
      local own = windows_icon.bitmap(files.read(DART .. "/icon.png"), "icon.png", side)
      assert.truthy(program:find(own, 1, true))
      assert.falsy(stock:find(own, 1, true))
    end
  end)

  it("refuses a broken pack before it writes anything", function()
    local sound, broken = scratch.pack("sound", {}), scratch.pack("p", { ["main.lua"] = "x(" })
    expect_refused("p/main.lua:1:", runtime, out, broken)
    expect_refused("p/main.lua:1:", runtime, out, sound, broken)
    expect_refused("needs absent", runtime, out, scratch.pack("p", {}, 'requires = { "absent" }'))
    local no_icon = scratch.pack("p", { ["a.png"] = "text" }, 'icon = "a.png"')
    expect_refused("p/pack.lua:1: the icon a.png: it is not a PNG", runtime, out, no_icon)
    expect_refused("cannot be named data", runtime, out, scratch.pack("data", {}))
    local windows = make_runtime("alula.exe", files.read "packaging/windows/alula.ico")
    local reserved = scratch.pack("p", { ["aux.txt"] = "" })
    expect_refused(
      "Windows cannot have a file named p/aux.txt",
      windows,
      out,
      reserved,
      "--target=windows"
    )
    assert.is_nil(system.kind(out))
  end)

  it("says what is wrong with a runtime", function()
    expect_refused("is not a runtime for windows", runtime, out, DART, "--target=windows")
    scratch.write(runtime .. "/data/version.txt", "0.0.1\r\n")
    expect_refused("is of Alula 0.0.1, but this is", runtime, out, DART)
    local alone = working_runtime()
    scratch.write(alone .. "/data/scripts/default.lua", 'return { game = "p" }')
    scratch.pack("p", {}, "", alone .. "/data/scripts/p")
    assert(system.make_executable(alone .. "/alula"))
    local bare = Process.start { alone .. "/alula", "export", DART, "--target=windows", "-o", out }
    assert.equal(1, bare:finish())
    expect.holds(bare:read("err"), "there is no runtime for windows", "./dev package", "--runtime")
  end)

  it("replaces its own earlier export, and nothing else", function()
    local game = scratch.pack("p", { ["old/a.txt"] = "a", ["b.txt"] = "b" })
    scratch.write(out .. "/p", "mine")
    expect_refused("is not an export of p", runtime, out, game)
    expect_refused("is not an export of p", runtime, out .. "/p", game)
    assert(archive.write(out .. ".zip", { { name = "a", bytes = "mine" } }))
    expect_refused("is not an export of p", runtime, out .. ".zip", game)
    expect_refused("is inside the pack p", runtime, game .. "/builds/linux", game)
    assert.same({ { "p" }, "mine" }, { system.list(out), (files.read(out .. "/p")) })

    assert(system.remove(out .. "/p"))
    assert.equal(0, (export(runtime, out, game)))
    expect_refused("is not an export of paper_dart", runtime, out, DART)
    scratch.write(out .. "/notes.txt", "mine")
    assert(system.remove(game .. "/old/a.txt"))
    scratch.write(game .. "/b.txt", "newer")
    assert.equal(0, (export(runtime, out, game)))
    assert.same({ "b.txt", "pack.lua" }, system.list(out .. "/data/scripts/p"))
    assert.equal("newer", files.read(out .. "/data/scripts/p/b.txt"))
    assert.equal("mine", files.read(out .. "/notes.txt"))

    scratch.write(out .. "/data/scripts/p/b.txt", "edited here")
    expect_refused("b.txt is not as the last export left it", runtime, out, game)
  end)
end)
