-- From a first start, through the menus and a beacon, to a second start: in a real window.
local Desktop = require "support.desktop"
local Process = require "support.process"
local scratch = require "support.scratch"

-- It spares the flight to the first beacon, which the levels' own pilots make.
local PROBE = [[
local game, input, level = require "alula.game", require "alula.input", require "alula.level"
local course, player = require "emberwake:course", require "emberwake:player"
game.on("tick", function()
  local beacon = level.all("beacon")[1]
  if player.body and input.pressed "hover" then
    player.body:set { position = beacon.position + { 0, 3, 3 }, speed = 0 }
  end
end)
game.on("draw", function()
  local beacon = level.all("beacon")[1]
  print(("frame %s %s lit %s turn %d on %s"):format(
    level.name, player.mode, course.since(beacon.id) ~= nil, input.value "turn", input.label "turn"))
end)]]

local function play_twice(device)
  local desktop, user_dir = Desktop.start("320x200"), scratch.folder()
  local probe = scratch.pack("probe", { ["main.lua"] = PROBE }, 'requires = { "emberwake" }')
  local game, send

  local function start()
    local words
    words, send = device.connect(desktop, { probe, "--size", "160x100", "--user-dir", user_dir })
    game = desktop:play(words)
    game:expect("frame emberwake:title")
  end

  local function press(names)
    for name in names:gmatch("%S+") do
      -- A menu that the last press opened must be on screen first.
      for _ = 1, 5 do
        game:next_line("(frame)[^\n]*")
      end
      send(device[name], "tap")
    end
  end

  start()
  press "down accept accept"
  game:expect("frame emberwake:first_light emberwake:glide lit false")
  press "hover land"
  game:expect("lit true")
  press "pause up up up up accept tab tab down down accept new back"
  game:expect("on " .. device.label)
  press "down down down accept"
  assert.same({ 0, "" }, { game:finish(), game:read("err") })

  start()
  press "accept"
  game:expect("frame emberwake:first_light emberwake:glide lit true")
  send(device.new, "hold")
  game:expect("turn 1 on " .. device.label)
  send(device.new, "release")
  assert.equal(0, game:stop())
end

describe("a binding and a beacon are kept from the first start to the second", function()
  after_each(Process.clean)

  it("with keys", function()
    play_twice {
      connect = function(desktop, words)
        return words,
          function(key, how)
            desktop:xdotool(({ tap = "key ", hold = "keydown ", release = "keyup " })[how] .. key)
          end
      end,
      up = "Up",
      down = "Down",
      accept = "Return",
      back = "Escape",
      pause = "Escape",
      tab = "Tab",
      hover = "e",
      land = "f",
      new = "j",
      label = "J",
    }
  end)

  it("with a pad", function()
    play_twice {
      connect = function(_, words)
        local moves = scratch.folder() .. "/moves"
        return { "run", "tests/support/with_pad.lua", moves, unpack(words) }, function(control, how)
          local lines = { tap = "? 1\n? 0\n", hold = "? 1\n", release = "? 0\n" }
          scratch.append(moves, (lines[how]:gsub("?", control)))
        end
      end,
      up = "dpup",
      down = "dpdown",
      accept = "a",
      back = "b",
      pause = "start",
      tab = "rightshoulder",
      hover = "x",
      land = "y",
      new = "dpleft",
      label = "D-pad left",
    }
  end)
end)
