local Process = require "support.process"
local expect = require "support.expect"
local files = require "alula.base.files"
local scratch = require "support.scratch"

local GAME = 'local game = require "alula.game"; '

local function play(main, ...)
  return Process.run { "--headless", "--no-game", scratch.pack("p", { ["main.lua"] = main }), ... }
end

describe("the command line", function()
  after_each(Process.clean)

  it("gives help and a version", function()
    local status, out = Process.run { "--help" }
    assert.equal(0, status)
    expect.holds(out, "alula run FILE.lua", "--screenshot")
    assert.matches("^alula %d+%.%d+%.%d+\n$", (select(2, Process.run { "--version" })))
  end)

  it("exits with 2 on wrong usage, and says what is wrong", function()
    for message, words in pairs {
      ["no option --tick (did you mean '--ticks'?)"] = { "--tick", "5" },
      ["--ticks needs a whole number, 0 or more, not '-5'"] = { "--ticks=-5" },
      ["--screenshot needs a file's name"] = { "--screenshot", "--headless" },
      ["--size needs WxH"] = { "--size", "99999x10" },
      ["--level needs PACK:NAME"] = { "play", "--level", "playground" },
      ["'tset' is neither a command nor a folder (did you mean 'test'?)"] = { "tset" },
      ["run needs a script"] = { "run" },
      ["test needs a pack"] = { "test" },
    } do
      local status, out, err = Process.run(words)
      assert.same({ 2, "" }, { status, out })
      expect.holds(err, message)
    end
  end)
end)

describe("alula run", function()
  after_each(Process.clean)

  it("runs a script as luajit would, with the modules", function()
    local script = scratch.folder() .. "/Zoë 日本.lua"
    scratch.write(
      script,
      [[io.write(arg[2], " ", ..., " ", tostring(jit.status()), " ",
      require("alula.flight").body { speed = 3 }.speed); os.exit(7)]]
    )
    assert.same(
      { 7, "--ticks a b true 3", "" },
      { Process.run { "run", script, "a b", "--ticks" } }
    )
  end)

  it("exits with 1 on an error or a missing script", function()
    local script = scratch.folder() .. "/s.lua"
    expect.holds(select(3, Process.run { "run", script }), "cannot open")
    scratch.write(script, '\nrequire("alula.flight").glide { max_sped = 1 }')
    local status, _, err = Process.run { "run", script }
    assert.equal(1, status)
    expect.holds(err, "s.lua:2: flight.glide has no option 'max_sped' (did you mean 'max_speed'?)")
  end)
end)

describe("alula play", function()
  after_each(Process.clean)

  it("runs the ticks asked for, and prints only what packs print", function()
    local main = GAME .. 'game.on("tick", function(dt) print(game.ticks, 1 / dt) end)'
    assert.same({ 0, "1\t120\n2\t120\n", "" }, { play(main, "--ticks", "2") })
  end)

  it("runs in real time until a pack quits", function()
    local main = GAME
      .. 'game.after(0.2, "end"); game.on("end", function() print(game.ticks); game.quit() end)'
    assert.same({ 0, "24\n", "" }, { play(main) })
  end)

  it("exits with 1 while an error stands or a pack was refused, having played on", function()
    local main = GAME
      .. 'game.on("tick", function()\nerror "ouch" end); game.on("tick", function() print "on" end)'
    local status, out, err = play(main, "--ticks", "2")
    assert.same({ 1, "on\non\n" }, { status, out })
    assert.matches("^p/main.lua:2: ouch\n", err)
    status, out, err = play('print "on"', "--ticks", "1", scratch.folder())
    assert.same({ 1, "on\n" }, { status, out })
    expect.holds(err, "there is no pack.lua")
  end)

  it("names the levels when one is missing", function()
    local status, _, err = Process.run { "--headless", "--level", "emberwake:playgrund" }
    assert.equal(1, status)
    expect.holds(
      err,
      "there is no level 'emberwake:playgrund' (did you mean 'emberwake:playground'?)"
    )
  end)

  it("saves a screenshot of the size asked for, from any working directory", function()
    local folder = scratch.folder()
    local words =
      "--headless --ticks 30 --size 160x90 --quality low --screenshot a.png --user-dir ."
    assert.equal("0", scratch.shell(('cd %s && "$ALULA" %s 2>&1; echo $?'):format(folder, words)))
    assert.equal("\0\0\0\160\0\0\0\90", files.read(folder .. "/a.png"):sub(17, 24))
    local status, _, err =
      play("", "--ticks", "0", "--size", "32x32", "--screenshot", folder .. "/no/a.png")
    assert.equal(1, status)
    expect.holds(err, "/no/a.png")
  end)

  it("says so when there is no display, no OpenGL 3.3, or a shader does not compile", function()
    local words = { "--no-game", scratch.pack("p", {}), "--ticks", "1", "--size", "32x32" }
    local status, _, err =
      Process.run(words, "env -u DISPLAY -u WAYLAND_DISPLAY -u SDL_VIDEODRIVER")
    assert.equal(1, status)
    expect.holds(err, "display")
    words = { "--headless", "--screenshot", scratch.folder() .. "/a.png", unpack(words) }
    status, _, err = Process.run(words, "MESA_GL_VERSION_OVERRIDE=2.1")
    assert.equal(1, status)
    expect.holds(err, "OpenGL 3.3")
    scratch.write(words[5] .. "/shaders/lit.frag", "\n\nvoid main() { oops }")
    status, _, err = Process.run(words)
    assert.equal(1, status)
    expect.holds(err, "shaders/lit.frag:3")
  end)

  it(
    "ends with the pack's line when a call cannot be interrupted, and leaves it out next",
    function()
      local user_dir = scratch.folder()
      local main = GAME
        .. [[game.on("tick", function() game.storage.best = 31; game.save()
      print(("a"):rep(80):find(("a*"):rep(30) .. "b")) end)]]
      scratch.pack("slow", { ["main.lua"] = main }, nil, user_dir .. "/packs/slow")
      local status, _, err = play("", "--ticks", "1", "--user-dir", user_dir)
      assert.equal(1, status)
      expect.holds(err, "slow/main.lua:2: stuck for", "slow ends the run")
      expect.holds(files.read(user_dir .. "/storage/slow.txt"), "best = 31")
      status, _, err = play("", "--ticks", "1", "--user-dir", user_dir)
      assert.equal(0, status)
      expect.holds(err, "slow ended the last run, so it is left out")
    end
  )
end)

describe("alula test", function()
  after_each(Process.clean)

  local SPEC = 'local test, game = require "alula.test", require "alula.game"\n'
  local COUNTER = GAME
    .. [[local input, s, hidden = require "alula.input", game.state("s", { jumps = 0, deep = {} }), 0
    game.define("action", "jump", { keys = "space" })
    game.on("tick", function()
      if input.pressed "jump" then s.jumps = s.jumps + 1; game.emit("jumped", s.jumps); print "hop" end
      %s
    end)]]

  local function test(main, spec)
    return Process.run {
      "test",
      scratch.pack("p", { ["main.lua"] = main, ["tests/a_spec.lua"] = spec and SPEC .. spec }),
    }
  end

  it("runs each case in a fresh game, with a pilot's actions", function()
    local status, out, err = test(
      COUNTER:format(""),
      [[
      test.case("held", function() test.fly(1, { jump = true }); test.equal(test.events "jumped", { 1 }) end)
      test.case("tapped", function()
        local flown = test.fly(9, function(time) return time < 1 and { jump = time % 0.5 < 0.2 } end)
        test.near(flown, 1, 1e-9)
        test.equal(game.state("s").jumps, 3)
      end)]]
    )
    assert.equal(1, status)
    expect.holds(
      out,
      "hop\nok    p/tests/a_spec.lua: held\nhop\nhop\nFAIL  p/tests/a_spec.lua: tapped",
      "3 passed, 1 failed"
    )
    expect.holds(err, "p/tests/a_spec.lua:6: expected 3, got 2")
  end)

  it("names the first key that differs when state hides in a local", function()
    assert.equal(0, (test(COUNTER:format(""))))
    local status, _, err = test(COUNTER:format("hidden = hidden + 1; s.deep.seen = hidden"))
    assert.equal(1, status)
    expect.holds(err, 'p: game.state("s").deep.seen was 1 and is now 2401')
  end)

  it("names state that drawing changes", function()
    local status, _, err =
      test(GAME .. 'local s = game.state("s"); game.on("draw", function() s.x = 1 end)')
    assert.equal(1, status)
    expect.holds(err, 'drawing changed p: game.state("s").x from nil to 1')
  end)

  it("fails for a spec that is broken or empty, and a pack that cannot load", function()
    expect.holds(select(3, test("", "oops oops")), "p/tests/a_spec.lua:2:")
    expect.holds(select(3, test("", "")), "this spec has no test.case")
    local status, _, err = Process.run { "test", scratch.pack("p", {}, 'requires = { "absent" }') }
    assert.equal(1, status)
    expect.holds(err, "p needs absent")
  end)
end)

describe("the surroundings of a run", function()
  after_each(Process.clean)

  local MODEL = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"

  local function expect_model_loads(launcher, environment)
    local main = 'assert(require("alula.model").load "a.obj"); print "loaded"'
    local pack = scratch.pack("p", { ["main.lua"] = main, ["a.obj"] = MODEL })
    for _, word in ipairs { os.getenv("ALULA"), pack, "--no-game", "--headless", "--ticks=1" } do
      table.insert(launcher, word)
    end
    local process = Process.start(launcher, environment)
    assert.same({ 0, "" }, { process:finish(), process:read("err") })
    expect.holds(process:read("out"), "loaded")
  end

  it("may ignore SIGCHLD", function()
    expect_model_loads { "env", "--ignore-signal=CHLD" }
  end)

  it("may have any LUA_PATH", function()
    expect_model_loads({}, "LUA_PATH=/nowhere/?.lua")
  end)
end)
