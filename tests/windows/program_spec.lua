-- alula.exe, driven from outside as a player or a designer on Windows would.
local Desktop = require "support.desktop"
local Process = require "support.process"
local expect = require "support.expect"
local files = require "alula.base.files"
local scratch = require "support.scratch"
local system = require "alula.native.system"
local wine = require "support.wine"

local PROBE = [[
local game, input = require "alula.game", require "alula.input"
local word = require "word"
game.define("action", "turn", { keys = { "a", "-d" } })
game.on("draw", function() print(("%s, turn %d"):format(word, input.value "turn")) end)]]

local SAVER = [[
local game = require "alula.game"
local s = game.storage
assert(not s.count or (s.copy == s.count and #s.padding == 50000))
print("found", s.count or 0)
game.on("tick", function()
  s.count, s.padding = (s.count or 0) + 1, ("x"):rep(50000)
  s.copy = s.count
  game.save()
  print("saved", s.count)
end)]]

local function succeed(...)
  local status, out, err = Process.run { ... }
  assert.same({ 0, "" }, { status, err })
  return out
end

describe("alula.exe", function()
  local folder

  before_each(function()
    folder = scratch.folder() .. "/Zoë's 日本 ゲーム"
  end)
  after_each(Process.clean)

  it("makes, checks, tests, zips, records and replays a pack at a Windows path", function()
    local user_dir = "--user-dir=" .. wine.path(folder .. "/saves")
    local pack, zip = wine.path(folder .. "/mine"), wine.path(folder .. "/mine.zip")
    succeed("new", pack)
    scratch.shell("sed -i 's/$/\\r/' " .. scratch.quote(folder) .. "/mine/*.lua")
    succeed("check", pack, user_dir)
    expect.holds(succeed("test", pack, "--only=first", user_dir), "passed")
    succeed("pack", pack, "-o", zip, user_dir)

    local recording, picture = wine.path(folder .. "/é.alula"), wine.path(folder .. "/é.png")
    local brief = { "--headless", "--ticks=30", "--size=64x36", "--screenshot", picture, user_dir }
    succeed(zip, "--level=mine:first", "--record", recording, unpack(brief))
    succeed("replay", recording, zip, "--verify", user_dir)
    assert.equal("\137PNG", files.read(folder .. "/é.png"):sub(1, 4))

    scratch.write(folder .. "/é.lua", "print(...)")
    assert.equal("日本\n", succeed("run", wine.path(folder .. "/é.lua"), "日本"))
  end)

  it("answers real keys in a window, and reloads a file that is saved", function()
    local sources = { ["main.lua"] = PROBE, ["word.lua"] = 'return "before"' }
    scratch.pack("p", sources, 'game = true, title = "Épée"', folder)
    local desktop = Desktop.of_wine()
    local game =
      desktop:play { wine.path(folder), "--size=160x100", "--user-dir", scratch.folder() }
    game:expect("before, turn 0")
    assert.equal("Épée", desktop:xdotool("getwindowname " .. desktop.window))
    desktop:xdotool("keydown a")
    game:expect("before, turn 1")
    desktop:xdotool("keyup a")
    scratch.write(folder .. "/word.lua", '-- Notepad\r\nreturn "after"\r\n')
    game:expect("after, turn 0")
    desktop:xdotool("key Escape sleep 0.5 key Up sleep 0.5 key Return")
    assert.same({ 0, "" }, { game:finish(), game:read("err") })
  end)

  it("saves in the user's AppData, whole, however it is killed", function()
    local saves = wine.app_data() .. "/alula"
    scratch.shell("rm -rf " .. scratch.quote(saves))
    local pack, saved = scratch.pack("p", { ["main.lua"] = SAVER }, "game = true"), 0
    for round = 1, 10 do
      local game = Process.alula { pack, "--headless", "--ticks=1000000" }
      game:expect("saved")
      system.sleep(round * 0.0013)
      os.execute("kill -9 " .. game.pid)
      game:finish()
      local output = game:read("out")
      assert.equal("", game:read("err"))
      assert.is_true(tonumber(output:match("found\t(%d+)")) >= saved)
      saved = tonumber(output:match(".*saved\t(%d+)\n"))
    end
    expect.holds(files.read(saves .. "/storage/p.txt"), "padding")
  end)

  it("is a program without a console, which alula.com runs for a terminal", function()
    expect.holds(scratch.shell("file build/windows/alula.exe"), "(GUI) x86-64")
    local shell = Process.start { "wine", "cmd", "/c", "build\\windows\\alula --wrong" }
    assert.equal(2, shell:finish())
    expect.holds(shell:read("err"), "has no option --wrong")
  end)

  it("shows a message box if it cannot start after a double-click", function()
    assert(system.make_folder(folder))
    scratch.shell("cp build/windows/alula.exe build/windows/*.dll " .. scratch.quote(folder))
    local desktop = Desktop.of_wine()
    local started = wine.double_click(folder .. "/alula.exe")
    local box = started:wait("a message box", function()
      return desktop:xdotool("search --onlyvisible --name '^alula.exe$'"):match("%d+")
    end)
    desktop:xdotool(("windowfocus --sync %s sleep 0.5 key Return"):format(box))
    assert.same({ 1, "" }, { started:finish(), started:read("err") })
  end)
end)
