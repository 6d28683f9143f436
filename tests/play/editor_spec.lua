-- The level editor in a real window, with real keys and a real mouse.
local Desktop = require "support.desktop"
local Editing = require "support.editing"
local Pack = require "alula.packs.pack"
local Process = require "support.process"
local expect = require "support.expect"
local files = require "alula.base.files"
local scratch = require "support.scratch"

local LEVEL = Editing.HEAD .. "-- mine\nplace.start { position = { 0, 150, 0 }, speed = 40 }\n"
local COUNT_FRAMES =
  'game.on("draw", function() print("frame", math.floor(require("alula.level").time or 0)) end)'

describe("the editor in a window", function()
  local desktop, game, pack

  local function start(user_dir)
    game =
      desktop:play { "edit", pack, "--size", "640x360", "--quality", "low", "--user-dir", user_dir }
    game:next_line "frame\t0"
  end

  -- Each step waits for two frames, as a person would. Places are in the HUD's units.
  local function act(...)
    for _, words in ipairs { ... } do
      desktop:xdotool((words:gsub("at (%d+) (%d+)", function(x, y)
        return ("mousemove --window %s %d %d"):format(desktop.window, x / 2, y / 2)
      end)))
      game:next_line "frame\t%d+"
      game:next_line "frame\t%d+"
    end
  end

  local function saved()
    act "key ctrl+s"
    return files.read(pack .. "/levels/one.lua")
  end

  local function choose(kind)
    act("key ctrl+f", "type " .. kind, "key Return")
  end

  before_each(function()
    desktop = Desktop.start "640x360"
    pack = Editing.pack(LEVEL, { ["main.lua"] = Editing.MAIN .. COUNT_FRAMES })
  end)
  after_each(Process.clean)

  it("builds a course of 30 objects on land, and flies, checks and shares it", function()
    start(scratch.folder())
    choose "land"
    act("at 700 400", "click 1", "key Escape")
    -- Its height, in the inspector.
    act("at 1170 92", "click 1", "type 0", "key Return")
    act("key t", "at 500 300", "mousedown 1", "at 600 280", "at 800 300", "mouseup 1", "key w")
    expect.holds(saved(), "-- mine\n", "strokes = { { along = ", "raise = 20")

    choose "prop"
    for i = 0, 23 do
      act(("at %d %d click 1"):format(300 + 110 * (i % 8), 420 + 90 * math.floor(i / 8)))
    end
    act("key o", "at 300 250 click 1", "at 400 250 click 1", "at 380 320 click 1", "key Return")

    act "key F6"
    game:next_line "frame\t16"
    act "key Escape"
    choose "gate"
    act("key l", "key F7")
    game:wait("medals", function()
      act "key ctrl+m"
      return saved():find "place.medals { gold = 18"
    end)
    act "key ctrl+e"
    local zip = game:wait("a zip", function()
      return Pack.open(pack .. "-1.0.0.zip")
    end)
    local text = zip:read "levels/one.lua"
    assert.is_true(select(2, text:gsub("\nplace%.", "")) >= 30)
    expect.holds(text, 'place.gate { id = "gate 4"', 'place.block { id = "block 1"')
    assert.equal(0, (Process.run { "check", zip.root }))

    act("key --repeat 40 --delay 2 ctrl+z")
    assert.equal(LEVEL, saved())
    assert.is_nil(game:read("err"):find "%.lua")
  end)

  it("has the usual shortcuts on any layout, and loses nothing when it is killed", function()
    local user_dir = scratch.folder()
    desktop:run "setxkbmap de"
    start(user_dir)
    act("key ctrl+a", "key ctrl+d")
    local doubled = saved()
    expect.holds(doubled, LEVEL .. 'place.start { id = "start 1"')
    act "key ctrl+z"
    assert.equal(LEVEL, saved())
    act("key ctrl+y", "key ctrl+a", "key Delete")
    os.execute("kill -9 " .. game.pid)
    game:finish()
    assert.equal(LEVEL, files.read(pack .. "/levels/one.lua"))
    start(user_dir)
    assert.equal(Editing.HEAD .. "-- mine\n", saved())
  end)
end)
