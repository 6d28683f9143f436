-- The real binary in a real window, with real keys.
local Desktop = require "support.desktop"
local Process = require "support.process"
local files = require "alula.base.files"
local scratch = require "support.scratch"

local PROBE = [[
local game, input, player = require "alula.game", require "alula.input", require "emberwake:player"
local flaps = game.state("flaps", { count = 0 })
game.on("emberwake:flapped", function() flaps.count = flaps.count + 1 end)
game.on("draw", function()
  print(("tick %d yaw %.3f speed %.1f flaps %d turn %d label %s"):format(
    game.ticks, player.body.yaw, player.body.speed, flaps.count, input.value "turn", input.label "turn"))
end)]]

local function seen(game)
  local tick, yaw, speed, flaps, turn, label =
    game:next_line("tick (%S+) yaw (%S+) speed (%S+) flaps (%S+) turn (%S+) label (%S+)")
  return {
    tick = tick + 0,
    yaw = yaw + 0,
    speed = speed + 0,
    flaps = flaps + 0,
    turn = turn + 0,
    label = label,
  }
end

local function wait_until(game, what, condition)
  return game:wait(what, function()
    local now = seen(game)
    return condition(now) and now
  end)
end

local function edit(path, old, new)
  local text, count = files.read(path):gsub(old, new)
  assert(count == 1, "the text to edit is gone")
  scratch.write(path, text)
end

describe("in a window", function()
  local desktop, game, folder

  local function start(layout)
    desktop, folder = Desktop.start("320x200"), scratch.copy_of("scripts/emberwake")
    if layout then desktop:run("setxkbmap " .. layout) end
    local probe = scratch.pack("probe", { ["main.lua"] = PROBE }, 'requires = { "emberwake" }')
    game = desktop:play { folder, probe, "--level", "emberwake:playground", "--size", "160x100" }
    game:expect("tick")
  end

  local function turn_with(key, beyond)
    local before = seen(game).yaw
    desktop:xdotool("keydown " .. key)
    wait_until(game, "a turn", function(now)
      return (now.yaw - before) / beyond > 1
    end)
    desktop:xdotool("keyup " .. key)
    game:expect("turn 0")
  end

  after_each(Process.clean)

  it("the dragon answers keys and the mouse, and an edit takes effect in flight", function()
    start()
    turn_with("a", 0.3)
    turn_with("d", -0.3)
    desktop:xdotool("key space")
    game:expect("flaps 1")

    local before = seen(game)
    desktop:xdotool("mousemove_relative -- -250 0")
    wait_until(game, "the mouse's turn", function(now)
      return now.yaw > before.yaw + 0.1
    end)

    edit(folder .. "/modes/glide.lua", '"max_speed", %d+', '"max_speed", 11')
    local slowed = wait_until(game, "the new top speed", function(now)
      return now.speed < 12
    end)
    assert.is_true(slowed.tick > before.tick and slowed.flaps == 1)
    edit(folder .. "/bindings.lua", '"a", "%-d"', '"j", "-d"')
    game:expect("label J")
    turn_with("j", 0.2)

    desktop:xdotool("key Escape")
    local paused_at = wait_until(game, "the pause", function(now)
      return now.tick == seen(game).tick
        and now.tick == seen(game).tick
        and now.tick == seen(game).tick
    end)
    desktop:xdotool("mousemove_relative -- 40 0 key Up")
    assert.same(paused_at, seen(game))
    desktop:xdotool("key Return")
    assert.equal(0, game:finish())
  end)

  it("keys act by their place on AZERTY, and losing the focus releases them and pauses", function()
    start("fr")
    assert.equal("Q", seen(game).label)
    desktop:xdotool("keydown q")
    game:expect("turn 1")
    desktop:xdotool("windowfocus " .. desktop:xdotool("search --maxdepth 0 ''"))
    wait_until(game, "the pause", function(now)
      return now.tick == seen(game).tick and now.tick == seen(game).tick
    end)
    desktop:xdotool("keyup q windowfocus --sync " .. desktop.window .. " sleep 0.2 key Escape")
    game:expect("turn 0")
    assert.equal(0, game:stop())
  end)
end)
