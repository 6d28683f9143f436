-- What was made for Alula 0.1.0 must keep working, so tests/released/0.1.0 never changes. This spec
-- reaches it only as a player or a modder would: through the program and the API of packs.
local Desktop = require "support.desktop"
local Process = require "support.process"
local expect = require "support.expect"
local graphics = require "alula.graphics"
local picture = require "support.picture"
local released = require "support.released"
local scratch = require "support.scratch"

local RELEASED = "tests/released/0.1.0"
local NAMES = RELEASED .. "/names"

local read_data, succeeds = released.read_data, released.succeeds

local function watcher(main, level)
  local preamble = [[local game, level = require "alula.game", require "alula.level"
    local graphics, text = require "alula.graphics", require "alula.text"
    local course, player = require "emberwake:course", require "emberwake:player"
  ]]
  local files = { ["main.lua"] = preamble .. main, ["levels/own.lua"] = level }
  return scratch.pack("watcher", files, 'requires = { emberwake = "*" }')
end

-- Runs the game headless, and shows its last frame for `picture.at` to read.
local function look_at(arguments)
  local path = scratch.folder() .. "/picture.png"
  local size = ("%dx%d"):format(picture.WIDTH, picture.HEIGHT)
  succeeds {
    "--headless",
    "--screenshot",
    path,
    "--size",
    size,
    "--quality",
    "low",
    unpack(arguments),
  }
  picture.take(function()
    graphics.image(assert(graphics.texture(path)), { width = 1280, height = 720 })
  end)
end

describe("of release 0.1.0,", function()
  setup(picture.open)
  after_each(Process.clean)

  for name in scratch.shell("ls " .. RELEASED .. "/packs"):gmatch("%S+") do
    it(("the pack %s passes `alula check` and `alula test`"):format(name), function()
      assert.equal("no problems\n", succeeds { "check", RELEASED .. "/packs/" .. name })
      expect.holds(succeeds { "test", RELEASED .. "/packs/" .. name }, "_spec.lua: ", " 0 failed")
    end)
  end

  it("every name in the API of packs works", function()
    assert.equal("no problems\n", succeeds { "check", NAMES })
    expect.holds(succeeds { "test", NAMES, "--only", "_spec" }, "13 passed, 0 failed")
  end)

  it("every shader input works", function()
    look_at { NAMES, "--level", "names:shaders", "--ticks", "2" }
    for x = -6, 6, 4 do
      local red, green = picture.at(640 + 72 * x, 360)
      assert(green > 100 and red < 30, "the square at " .. x)
    end
  end)

  it("every command takes every flag", function()
    local folder = scratch.folder()
    local pack, recording = folder .. "/made", folder .. "/run.alula"
    scratch.write(folder .. "/script.lua", 'assert(require("alula.vec3")(3, 4, 0):length() == 5)')
    local words =
      { new = pack, check = pack, test = pack, pack = pack, play = pack, replay = recording }
    words.run = folder .. "/script.lua"
    local values = {
      ["--ticks"] = "2",
      ["--screenshot"] = folder .. "/picture.png",
      ["--size"] = "64x36",
      ["--quality"] = "low",
      ["--user-dir"] = folder .. "/user",
      ["--level"] = "made:first",
      ["--record"] = recording,
      ["--seed"] = "7",
      ["--only"] = "_spec",
      ["--output"] = folder .. "/made.zip",
      ["-o"] = folder .. "/made.zip",
    }
    -- These cannot be given with the others.
    local alone = {
      ["--help"] = {},
      ["-h"] = {},
      ["--version"] = {},
      ["-o"] = { pack },
      ["--no-game"] = { RELEASED .. "/packs/paper_dart", "--headless", "--ticks", "2" },
      ["--verify"] = { recording, pack },
    }
    local flags = dofile(NAMES .. "/names.lua").flags
    for command in ("new check test pack play replay run"):gmatch("%S+") do
      local together = { command, words[command], command == "replay" and pack or nil }
      for flag in flags[command]:gmatch("%S+") do
        local arguments = alone[flag] and { command, unpack(alone[flag]) } or together
        table.insert(arguments, flag)
        table.insert(arguments, values[flag])
        if alone[flag] then succeeds(arguments) end
      end
      succeeds(together)
    end
  end)

  it("a player's settings hold, and Continue resumes at their checkpoint", function()
    local user, desktop = scratch.copy_of(RELEASED .. "/user"), Desktop.start("320x180")
    scratch.shell(
      ("mkdir %s/packs && cp -r %s/packs/fireflies %s/packs"):format(user, RELEASED, user)
    )
    local recording = scratch.folder() .. "/run.alula"
    local pack = watcher [[local shown
      game.on("draw", function()
        if not shown then print("text", text.scale(), "fireflies", game.has "fireflies") end
        shown = true
      end)
      game.on("tick", function()
        if level.name ~= "emberwake:orchard" or level.time > 0.01 then return end
        local is_there = player.body.position:distance(level.find("gate").position) < 40
        print("resumed", is_there, math.floor(course.seconds()), player.embers:count(),
          course.since "gate at 40, 100, 660")
      end)
      game.on("emberwake:flapped", game.quit)]]
    local game =
      desktop:play { pack, "--user-dir", user, "--size", "320x180", "--record", recording }
    game:expect("text\t1.3\tfireflies\tfalse")
    desktop:xdotool("key Return")
    game:expect("resumed\ttrue\t27\t15\tinf")
    desktop:xdotool("keydown j")
    assert.same({ 0, "" }, { game:finish(), game:read("err") })

    local header = scratch.shell("sed -n 2p " .. recording)
    local settings = read_data(RELEASED .. "/user/settings.txt")
    for name, value in pairs(settings.values) do
      local written = ("[%q] = %s"):format(
        name,
        type(value) == "string" and '"' .. value .. '"' or value
      )
      if name:find("^emberwake:") then expect.holds(header, written) end
    end
    assert.same(settings, read_data(user .. "/settings.txt"))
    local save = "/storage/emberwake.txt"
    local before, after =
      read_data(RELEASED .. "/user" .. save).storage.levels, read_data(user .. save).storage.levels
    assert.same(before["emberwake:orchard"], after["emberwake:orchard"])
    -- The time and the ghost belong to the course on which they were set.
    assert.same({ finished = true, found = {} }, after["emberwake:first_light"])
    before["emberwake:first_light"].found = nil
    assert.same(before["emberwake:first_light"], after["emberwake:earlier/first_light"])
  end)

  it("a saved ghost flies its line", function()
    -- The save's ghost is moved to a timed level in which a camera waits beside its place at 2 s.
    local user, save =
      scratch.folder(), scratch.shell("cat " .. RELEASED .. "/user/storage/emberwake.txt")
    scratch.write(
      user .. "/storage/emberwake.txt",
      (save:gsub("emberwake:first_light", "watcher:own"))
    )
    local pack = watcher(
      [[game.on("draw", function()
        local black = "#000000"
        graphics.sky { zenith = black, middle = black, horizon = black, far_horizon = black, clouds = false }
        graphics.camera { position = { 16.1, 152.4, 833.5 }, forward = { -1, 0, 0 } }
      end)]],
      'local place = require("alula.level").place place.start {} place.timer {}'
    )
    local function brightness_after(ticks)
      look_at { pack, "--user-dir", user, "--level", "watcher:own", "--ticks", ticks }
      return math.max(picture.at(640, 360))
    end
    assert.is_true(brightness_after "240" > brightness_after "120" + 100)
  end)

  it("a recording that can no longer be flown exactly plays as a ghost", function()
    local recording = RELEASED .. "/recordings/first_light.alula"
    local status, _, errors = Process.run { "replay", recording, "--verify" }
    assert.equal(1, status)
    expect.holds(errors, "is the first that differs")

    -- A dragon that turns so slowly could not keep to the recorded line by itself.
    local pack = watcher [[game.adjust("emberwake:turn_rate", { set = 0.2 })
      game.on("tick", function()
        if game.ticks == 718 then print(player.body.position:unpack()) end
      end)]]
    local output
    status, output, errors =
      Process.run { "replay", recording, pack, "--headless", "--ticks", "9999" }
    assert.equal(0, status)
    expect.holds(errors, "plays as a ghost")
    local x, y, z = output:match("(%S+)\t(%S+)\t(%S+)")
    assert.near(
      0,
      require("alula.vec3")(x + 0, y + 0, z + 0):distance { -12.541, 146.815, 681.629 },
      0.5
    )
  end)
end)
