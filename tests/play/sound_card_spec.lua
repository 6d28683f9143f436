-- OpenAL's file writer stands in for a sound card.
local Process = require "support.process"
local files = require "alula.base.files"
local scratch = require "support.scratch"

local PLAYER = [[
local audio, mixer = require "alula.audio", require "alula.native.audio"
local system = require "alula.native.system"
assert(mixer.open())
local music, before = assert(audio.load "scripts/emberwake/sounds/dusk.ogg"), nil
while true do
  music:loop { group = "music" }
  local voices = mixer.update()
  if voices ~= before then print("voices " .. voices) io.stdout:flush() end
  before = voices
  system.sleep(0.01)
end]]

describe("the sound card", function()
  local folder

  local function play(channels)
    local settings = "drivers=wave\nchannels=%s\nsample-type=int16\n[wave]\nfile=%s/out.wav\n"
    scratch.write(folder .. "/al.conf", settings:format(channels, folder))
    scratch.write(folder .. "/play.lua", PLAYER)
    return Process.alula(
      { "run", folder .. "/play.lua" },
      "ALSOFT_DRIVERS=wave ALSOFT_CONF=" .. folder .. "/al.conf"
    )
  end

  local function hear(process)
    process:wait("a loud sample", function()
      local wave = (files.read(folder .. "/out.wav") or ""):sub(101)
      for high in wave:gmatch(".(.)") do
        if high:byte() > 1 and high:byte() < 254 then return true end
      end
    end)
  end

  before_each(function()
    folder = scratch.folder()
  end)
  after_each(Process.clean)

  it("plays stereo music when it has one channel", function()
    hear(play("mono"))
  end)

  it("is opened again after it is lost", function()
    scratch.shell(("ln -s /dev/full %s/out.wav"):format(folder))
    local process = play("stereo")
    process:expect("voices 1\nvoices 0")
    os.remove(folder .. "/out.wav")
    hear(process)
  end)
end)
