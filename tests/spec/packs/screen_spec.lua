local Game = require "support.game"
local Hands = require "support.hands"
local expect = require "support.expect"
local files = require "alula.base.files"
local graphics = require "alula.graphics"
local scratch = require "support.scratch"
local system = require "alula.native.system"
local zips = require "support.zips"

local GAME = 'local game = require "alula.game"; '

local game, hands, user_dir

local function sit(...)
  game = Game.play { scratch.pack("base", { ["main.lua"] = ... }), user_dir = user_dir }
  hands = Hands.on(game.session.loop)
end

local function open_screen()
  game.session.menus:open("packs")
  hands:frames(2)
end

-- The words of the next frame, and where each line of them is.
local function shown()
  local draw_text, lines, places = graphics.text, {}, {}
  function graphics.text(text, options)
    table.insert(lines, text)
    places[text] = { options.x + 4, options.y + 8 }
    return draw_text(text, options)
  end
  hands:frames()
  graphics.text = draw_text
  return table.concat(lines, "|"), places
end

local function click(text)
  local words, places = shown()
  hands:click(unpack((assert(places[text], words))))
end

local function running()
  hands:frames(2)
  if game.session:apply_changes() then hands = Hands.on(game.session.loop) end
  local ids = {}
  for _, pack in ipairs(game.sim.code.packs) do
    ids[#ids + 1] = not pack.id:find("^kit_") and pack.id or nil
  end
  return table.concat(ids, " ")
end

local function drop(path)
  game.session.loop:receive { type = "drop", device = "keys", control = path, value = 0 }
  hands:frames(2)
end

local function installed_names()
  local names = {}
  for _, name in ipairs(system.list(user_dir .. "/packs") or {}) do
    -- Windows lists a deleted zip until it is closed.
    if system.name ~= "windows" or not name:find("%.old~$") then table.insert(names, name) end
  end
  return table.concat(names, " ")
end

before_each(function()
  user_dir = scratch.folder() .. "/Zoë 日本"
end)

after_each(function()
  game:leave()
  scratch.clean()
end)

describe("the packs screen", function()
  it("disables a pack by keys and enables it by pad, for later runs too", function()
    zips.pack("mod", {}, "1", user_dir .. "/packs/mod.zip")
    sit()
    hands:keys("Escape Down Down Return Down Return Return Escape")
    expect.holds(shown(), "base 1.0.0|On|mod 1.0.0|Off|", "starts again")
    assert.equal("base mod", running())
    hands:keys("Escape")
    assert.equal("base", running())
    game:leave()
    sit()
    assert.equal("base", running())
    hands:pad("start dpdown dpdown a dpdown a a b b")
    assert.equal("base mod", running())
  end)

  it("uninstalls by mouse after asking, and keeps a folder and the storage", function()
    local main = GAME
      .. "game.storage.runs = (game.storage.runs or 0) + 1; print(game.storage.runs)"
    zips.pack("mod", { ["main.lua"] = main }, "1", user_dir .. "/packs/mod.zip")
    scratch.pack("work", { ["notes.txt"] = "mine" }, nil, user_dir .. "/packs/work")
    sit()
    open_screen()
    for _, text in ipairs { "mod 1.0.0", "Uninstall", "Cancel" } do
      click(text)
    end
    assert.equal("mod.zip work", installed_names())
    for _, text in ipairs { "Uninstall", "Uninstall", "work 1.0.0", "Uninstall", "Uninstall", "Back" } do
      hands:frames(2)
      click(text)
    end
    assert.same({ "base", "" }, { running(), installed_names() })
    assert.equal("mine", files.read(user_dir .. "/uninstalled/work/notes.txt"))
    drop(zips.pack("mod", { ["main.lua"] = main }))
    click("Install")
    assert.same({ "base mod", "1 2" }, { running(), game:output() })
  end)

  it("says why each pack is not running", function()
    scratch.write(user_dir .. "/packs/cut.zip", "PK")
    scratch.pack("base", {}, 'title = "Twin"', user_dir .. "/packs/base")
    scratch.pack("needy", {}, 'requires = { base = ">=2" }', user_dir .. "/packs/needy")
    scratch.pack("oops", { ["main.lua"] = "print(x)" }, nil, user_dir .. "/packs/oops")
    sit()
    open_screen()
    for name, reason in pairs {
      ["cut.zip"] = "cut.zip: it is cut off",
      ["Twin 1.0.0"] = "has the same id",
      ["needy 1.0.0"] = "needy needs base >=2, but 1.0.0 is here",
      ["oops 1.0.0"] = "|oops/main.lua:1: 'x' is not declared; is it misspelt, or is its `local` missing?|Enabled",
    } do
      expect.holds(shown(), name .. (name:find("oops") and "|Has an error" or "|Refused"))
      click(name)
      expect.holds(shown(), reason)
      hands:keys("Escape")
    end
  end)

  it("names competing sets, and packs that claim one key", function()
    for id, value in pairs { x = 1, y = 2 } do
      local main = [[game.adjust("base:top", { set = %d }); game.adjust("base:low", { add = 1 })
        game.define("action", "go", { keys = "k" })]]
      zips.pack(
        id,
        { ["main.lua"] = GAME .. main:format(value) },
        "1",
        ("%s/packs/%s.zip"):format(user_dir, id)
      )
    end
    sit(GAME .. 'game.tunable("top", 5); game.tunable("low", 5)')
    open_screen()
    expect.holds(
      shown(),
      "|x, y each set base:top. The last, y, wins with 2.|x:go and y:go are both on K."
    )
  end)
end)

describe("a zip dropped on the window", function()
  it("replaces the installed one after asking, and keeps its storage", function()
    local old = { ["main.lua"] = GAME .. "game.storage.best = 31" }
    zips.pack("mod", old, "1.0", user_dir .. "/packs/Old Name.zip")
    zips.pack("other", {}, "1", user_dir .. "/packs/mod.zip")
    sit()
    local new = zips.pack("mod", { ["main.lua"] = GAME .. "print(game.storage.best)" }, "1.1")
    drop(new)
    expect.holds(shown(), "mod 1.1.0", "replaces mod 1.0.0")
    hands:keys("Return")
    assert.same({ "base mod other", "" }, { running(), game:output() })
    assert.equal("Old Name.zip mod.zip", installed_names())
    drop(new)
    hands:pad("dpdown a")
    assert.same({ "base mod other", "31" }, { running(), game:output() })
    assert.equal("mod (2).zip mod.zip", installed_names())
  end)

  it("is asked about with each of the others that came with it", function()
    sit()
    drop(zips.pack("a", {}))
    drop(zips.pack("b", {}))
    click("Install")
    assert.equal("base", running())
    click("Install")
    assert.equal("a b base", running())
  end)

  it("is refused if it is damaged, and the installed one stays", function()
    local path = zips.pack("mod", { ["a.txt"] = "whole" }, "1", user_dir .. "/packs/mod.zip")
    local bytes, damaged = files.read(path), scratch.folder() .. "/mod.zip"
    scratch.write(damaged, (bytes:gsub("whole", "wrong")))
    sit()
    drop(damaged)
    expect.holds(shown(), "a.txt is damaged")
    hands:keys("Down Return")
    assert.same({ "base mod", bytes }, { running(), (files.read(path)) })
  end)
end)

describe("a pack that ended the last run", function()
  local function sit_after_stall()
    zips.pack("slow", {}, "1", user_dir .. "/packs/slow.zip")
    scratch.write(user_dir .. "/stalled.txt", "slow")
    sit()
    assert.equal("base", running())
    expect.holds(shown(), "slow stalled")
  end

  it("is left out for good, if the player says so", function()
    sit_after_stall()
    hands:keys("Return")
    game:leave()
    sit()
    assert.same({ "base", "" }, { running(), (shown()) })
  end)

  it("is tried again, if the player says so", function()
    sit_after_stall()
    hands:keys("Down Return")
    assert.same({ "base slow", "" }, { running(), (shown()) })
  end)
end)

describe("a pack with game = true", function()
  local function kite(manifest, folder)
    local levels = { ["levels/sky.lua"] = "" }
    return scratch.pack("kite", levels, 'game = true, start = "sky", ' .. (manifest or ""), folder)
  end

  local function play(options)
    options.user_dir, options.emberwake = user_dir, true
    game = Game.play(options)
    hands = Hands.on(game.session.loop)
  end

  local function level()
    return game.sim.state.level.name
  end

  it("is installed by a drop, waits to be chosen, and takes only its own mods along", function()
    local zip = scratch.folder() .. "/kite.zip"
    scratch.shell(("cd %s && zip -qr %s ."):format(kite(), zip))
    scratch.pack("string", {}, 'requires = { "kite" }', user_dir .. "/packs/string")
    scratch.pack("saddle", {}, 'requires = { "emberwake" }', user_dir .. "/packs/saddle")
    play {}
    drop(zip)
    expect.holds(shown(), "It is a game of its own")
    click "Install"
    assert.same({ "emberwake saddle", "emberwake:title" }, { running(), level() })
    assert.equal(0, game:problem_count())

    open_screen()
    expect.holds(shown(), "kite 1.0.0|Another game|", "string 1.0.0|For another game|")
    click "kite 1.0.0"
    click "Play this game"
    assert.same({ "kite string", "kite:sky" }, { running(), level() })
    assert.same({ "kite", 0 }, { game.session:game().id, game:problem_count() })

    open_screen()
    click "Emberwake 0.2.0"
    click "Play this game"
    assert.same({ "emberwake saddle", "emberwake:title" }, { running(), level() })
  end)

  it("can be played as it is installed, unless what it requires is missing", function()
    local zip = scratch.folder() .. "/kite.zip"
    scratch.shell(("cd %s && zip -qr %s ."):format(kite 'requires = { "wind" }', zip))
    play {}
    drop(zip)
    click "Install and play"
    assert.equal("emberwake", running())
    expect.holds(game:errors(), "kite needs wind")
    scratch.pack("wind", {}, "", user_dir .. "/packs/wind")
    drop(zip)
    click "Install and play"
    assert.equal("wind kite", running())
  end)

  it("is played in place of Emberwake when it, its level or a mod of it is named", function()
    local function running_with(options)
      play(options)
      local ids = running()
      game:leave()
      return ids
    end
    assert.equal("kite", running_with { kite() })
    assert.equal("emberwake kite", running_with { kite 'requires = { "emberwake" }' })
    kite("", user_dir .. "/packs/kite")
    assert.equal("kite", running_with { level = "kite:sky" })
    assert.equal("kite bow", running_with { scratch.pack("bow", {}, 'requires = { "kite" }') })
    play { scratch.pack("plain", {}) }
    assert.equal("emberwake plain", running())
  end)
end)
