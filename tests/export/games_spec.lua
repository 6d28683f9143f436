-- Games exported with the real runtimes, moved, and played with real keys on both systems.
local Desktop = require "support.desktop"
local Process = require "support.process"
local expect = require "support.expect"
local files = require "alula.base.files"
local scratch = require "support.scratch"
local system = require "alula.native.system"
local tutorial = require "support.tutorial"

local PROBE = [[
local game, input = require "alula.game", require "alula.input"
game.on("draw", function() print(("turn %d"):format(input.value "turn")) end)]]

local GAMES = {
  {
    id = "paper_dart",
    title = "Paper Dart",
    path = "scripts/examples/paper_dart",
    level = "rooftops",
  },
  { id = "emberwake", title = "Emberwake", path = "scripts/emberwake", level = "playground" },
  { id = "airmail", title = "Airmail", level = "round" }, -- made by following docs/your-own-game.md
}

local function start(program, ...)
  if program:find("%.exe$") then return Process.start { "wine", program, ... } end
  return Process.start({ program, ... }, "SDL_VIDEODRIVER=x11")
end

local function succeed(process)
  assert.same({ 0, "" }, { process:finish(), process:read("err") })
end

-- Each system exports for the other.
local function export(game, target)
  local folder = scratch.folder()
  local exporter = target == "linux" and "build/windows/alula.exe" or "build/alula"
  local zip, moved = folder .. "/game.zip", folder .. "/Zoë's 日本"
  succeed(
    start(
      exporter,
      "export",
      game.path or tutorial.make_airmail(folder),
      "--target",
      target,
      "-o",
      zip
    )
  )
  assert.is_true(system.size(zip) < 20e6)
  scratch.shell(("unzip -q %s -d %s"):format(zip, scratch.quote(moved)))
  return moved .. "/" .. game.id .. (target == "windows" and ".exe" or "")
end

local function record_a_flight(game, program, probe)
  local desktop, folder = Desktop.of_wine(), scratch.folder()
  local recording, level = folder .. "/flight.alula", game.id .. ":" .. game.level
  local options = { "--size=160x100", "--quality=low", "--user-dir", folder }
  local run =
    desktop:focus(start(program, probe, "--level", level, "--record", recording, unpack(options)))
  run:expect("turn 0")
  assert.equal(game.title, desktop:xdotool("getwindowname " .. desktop.window))
  for key, value in pairs { a = "1", d = "-1" } do
    desktop:xdotool("keydown " .. key)
    run:expect("turn " .. value)
    desktop:xdotool("sleep 0.5 keyup " .. key)
    run:expect("turn 0")
  end
  desktop:xdotool("key Escape sleep 1 key Up sleep 1 key Return")
  succeed(run)
  return recording
end

describe("an export", function()
  after_each(Process.clean)

  for _, game in ipairs(GAMES) do
    it("of " .. game.id .. " plays on each system, and the other verifies the flight", function()
      local linux, windows = export(game, "linux"), export(game, "windows")
      local probe =
        scratch.pack("probe", { ["main.lua"] = PROBE }, ("requires = { %q }"):format(game.id))
      for player, verifier in pairs { [linux] = windows, [windows] = linux } do
        local recording = record_a_flight(game, player, probe)
        succeed(start(verifier, "replay", recording, probe, "--verify"))
      end
    end)
  end

  it("for Linux needs only the C library of the version that the docs state", function()
    local folder = scratch.quote(export(GAMES[1], "linux"):match("^.*/"))
    local headers = scratch.shell(("cd %s && objdump -p paper_dart lib/*"):format(folder))
    for name in headers:gmatch("NEEDED%s+(%S+)") do
      expect.holds(
        " libc libm ld-linux-x86-64 libopenal libsndfile ",
        " " .. name:match("^[^.]*") .. " "
      )
    end
    local newest = 0
    for minor in headers:gmatch("GLIBC_2%.(%d+)") do
      newest = math.max(newest, tonumber(minor))
    end
    local stated = files.read("docs/exporting.md"):match("glibc 2%.(%d+)")
    assert.is_true(newest > 0 and newest <= tonumber(stated), "it needs glibc 2." .. newest)
  end)

  it("carries a notice for each library that is built for it", function()
    for _, target in ipairs { "linux", "windows" } do
      local licences = export(GAMES[1], target):match("^.*/") .. "licences/"
      for name in files.read("third_party/standalone/sources.txt"):gmatch("\n(%l%S*)") do
        if name ~= "cmocka" then
          expect.holds(files.read(licences .. name .. ".txt"), "Copyright")
        end
      end
      expect.holds(files.read(licences .. "lgpl21.txt"), "LESSER GENERAL PUBLIC LICENSE")
    end
  end)
end)
