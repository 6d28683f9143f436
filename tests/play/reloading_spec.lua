-- The real binary, watching files that are saved as editors save them.
local Process = require "support.process"
local scratch = require "support.scratch"
local system = require "alula.native.system"

local function saying(word)
  return ('require("alula.game").on("tick", function() print(%q) end)'):format(word)
end

local function start(files)
  local folder = scratch.pack("p", files, nil, scratch.folder() .. "/Zoë 日本")
  return Process.alula { "--headless", "--no-game", folder }, folder
end

local function expect_clean_exit(game)
  assert.same({ 0, "" }, { game:stop(), game:read("err") })
end

describe("saving", function()
  after_each(Process.clean)

  it("by renaming, by deleting and creating, or at the same length loads every time", function()
    local game, folder = start { ["main.lua"] = saying("start") }
    local main = folder .. "/main.lua"
    game:expect("start")
    for round = 1, 4 do
      scratch.write(folder .. "/main.lua.tmp", saying("renamed" .. round))
      assert(os.rename(folder .. "/main.lua.tmp", main))
      game:expect("renamed" .. round)
      assert(os.remove(main))
      system.sleep(round % 2 * 0.06)
      scratch.write(main, saying("created" .. round))
      game:expect("created" .. round)
      scratch.write(main, saying("in-situ" .. round))
      game:expect("in-situ" .. round)
    end
    expect_clean_exit(game)
  end)

  it("leaves the old code running while the file is empty", function()
    local game, folder = start { ["main.lua"] = saying("old") }
    game:expect("old")
    scratch.write(folder .. "/main.lua", "")
    system.sleep(0.2)
    assert.equal("old", game:next_line("(%a+)"))
    scratch.write(folder .. "/main.lua", saying("new"))
    game:expect("new")
    expect_clean_exit(game)
  end)

  it("ignores editors' own files, and watches a new folder, even one that is remade", function()
    local game, folder = start { ["main.lua"] = 'print "loaded"; ' .. saying("old") }
    game:expect("old")
    for _, name in ipairs {
      ".main.lua.swp",
      ".#main.lua",
      "#main.lua#",
      "main.lua~",
      "4913",
      "main.lua.bak",
    } do
      scratch.write(folder .. "/" .. name, "not Lua")
    end
    system.sleep(0.1)
    scratch.write(folder .. "/new/deep/a.lua", saying("first"))
    scratch.write(folder .. "/main.lua", 'require "new.deep.a"')
    game:expect("first")
    assert.equal(1, select(2, game:read("out"):gsub("loaded", "")))
    scratch.write(folder .. "/new/deep/a.lua", saying("second"))
    game:expect("second")
    os.execute("rm -r " .. scratch.quote(folder .. "/new"))
    for _, word in ipairs { "third", "fourth" } do
      scratch.write(folder .. "/new/deep/a.lua", saying(word))
      game:expect(word)
    end
    expect_clean_exit(game)
  end)

  it("loads a file that was broken at the start", function()
    local game, folder = start { ["main.lua"] = 'require "a"', ["a.lua"] = "\nlocal = 1" }
    game:expect("p/a.lua:2:", "err")
    scratch.write(folder .. "/a.lua", saying("mended"))
    game:expect("mended")
    assert.equal(0, game:stop())
  end)

  it("loads a pack whose manifest was broken at the start, and stays in the level", function()
    local main = 'require("alula.game").on("level_start", print)'
    local folder = scratch.pack("p", { ["main.lua"] = main, ["pack.lua"] = "return {" })
    local other = scratch.pack("q", { ["levels/a.lua"] = "-- empty" })
    local game = Process.alula { "--headless", "--no-game", folder, other, "--level", "q:a" }
    game:expect("pack.lua:1:", "err")
    scratch.pack("p", {}, nil, folder)
    game:expect("q:a")
    assert.equal(0, game:stop())
  end)

  it("goes on after the pack's whole folder is deleted and made again", function()
    local game, folder = start { ["main.lua"] = saying("old") }
    game:expect("old")
    os.execute("rm -r " .. scratch.quote(folder))
    system.sleep(0.2)
    for _, word in ipairs { "new", "newer" } do
      scratch.pack("p", { ["main.lua"] = saying(word) }, nil, folder)
      game:expect(word .. "\n")
    end
    expect_clean_exit(game)
  end)

  it("lets nothing of a file that throws half-way take effect", function()
    local counting = [[local game = require "alula.game"; local s = game.state("s", { n = 1 })
      game.on("tick", function() print("%s " .. s.n) end); ]]
    local game, folder = start { ["main.lua"] = counting:format("old") }
    game:expect("old 1")
    scratch.write(folder .. "/main.lua", counting:format("new") .. 's.n = 2; error "half-way"')
    game:expect("p/main.lua:2: half-way", "err")
    assert.equal("old 1", game:next_line("(%a+ %d)"))
    assert.is_nil(game:read("out"):find("new"))
    assert.equal(1, game:stop())
  end)

  it("gives the new module to a file that holds it in a local", function()
    local main =
      'local a = require "a"; require("alula.game").on("tick", function() print(a.word) end)'
    local game, folder = start { ["main.lua"] = main, ["a.lua"] = 'return { word = "old" }' }
    game:expect("old")
    scratch.write(folder .. "/a.lua", 'return { word = "new" }')
    game:expect("new")
    expect_clean_exit(game)
  end)

  it("takes a default that changes from a table to a number, and back", function()
    local main = [[local game = require "alula.game"; local s = game.state("s", { x = %s })
      game.on("tick", function() print(%s) end)]]
    local game, folder = start { ["main.lua"] = main:format("{ y = 11 }", "s.x.y") }
    game:expect("11")
    scratch.write(folder .. "/main.lua", main:format("21", "s.x + 1"))
    game:expect("22")
    scratch.write(folder .. "/main.lua", main:format("{ y = 33 }", "s.x.y"))
    game:expect("33")
    expect_clean_exit(game)
  end)
end)
