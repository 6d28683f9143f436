package.path = "tools/?.lua;" .. package.path
local Game = require "support.game"
local Process = require "support.process"
local audio = require "alula.audio"
local ears = require "support.ears"
local expect = require "support.expect"
local files = require "alula.base.files"
local graphics = require "alula.graphics"
local mixer = require "alula.native.audio"
local scratch = require "support.scratch"
local write_sound = require "lib.sound_file"

local folder, beep, full

local function tone(name, seconds, channels, rate)
  local samples, sides = {}, {}
  rate = rate or 24000
  for i = 1, seconds * rate do
    samples[i] = 0.5 * math.sin((i - 1) / rate * 400 * 2 * math.pi)
  end
  for i = 1, channels or 1 do
    sides[i] = samples
  end
  write_sound(folder .. "/" .. name, sides, rate)
  return folder .. "/" .. name
end

local function level_of(sound, options)
  sound:play(options)
  local left, right = ears.listen(0.1)
  mixer.stop_all()
  ears.listen(0.15)
  return ears.level(left) / (full or 1), ears.level(right) / (full or 1)
end

local function looping(sound, options)
  return function()
    sound:loop(options)
  end
end

setup(function()
  folder = scratch.folder()
  beep = assert(audio.load(tone("beep.wav", 0.5)))
  assert(mixer.open { loopback = true })
  full = level_of(beep)
end)
before_each(function()
  graphics.camera {}
  assert(mixer.open { loopback = true })
  mixer.update()
end)
teardown(function()
  mixer.close()
  Process.clean()
end)

describe("a sound", function()
  for _, name in ipairs { "long.wav", "long.ogg", "long.flac" } do
    it("is streamed to its end, once: " .. name, function()
      local sound = assert(audio.load(tone(name, 2, 2)))
      assert.near(2, sound.duration, 1e-9)
      sound:play()
      local left = ears.listen(1.95)
      assert.near(400, ears.pitch(left), 2)
      assert.near(0.354, ears.level(left, 1.5), 0.02)
      assert.is_true(ears.level(ears.listen(0.3), 0.1) < 1e-4)
      assert.equal(0, mixer.update())
    end)
  end

  it("takes a pitch, a volume and its group's volume", function()
    beep:play { pitch = 1.5 }
    assert.near(600, ears.pitch((ears.listen(0.3))), 5)
    ears.listen(0.2)
    mixer.set_volume("music", 0.5)
    mixer.set_volume("master", 0.8)
    assert.near(0.2, level_of(beep, { group = "music", volume = 0.5 }), 0.01)
    assert.near(0.8, level_of(beep, { group = "ambience" }), 0.01)
    mixer.set_volume("music", 1)
    mixer.set_volume("master", 1)
  end)

  it("is heard on its side of the camera, in stereo too, and fades with distance", function()
    graphics.camera { position = { 4000, 0, 0 }, forward = { 1, 0, 0 } }
    mixer.update()
    for _, sound in ipairs { beep, (assert(audio.load(tone("wide.wav", 0.3, 2)))) } do
      local left, right = level_of(sound, { position = { 4000, 0, 20 } })
      assert.is_true(right > 0.5 and right > 3 * left)
    end
    local near = level_of(beep, { position = { 4020, 0, 0 }, range = 100 })
    assert.near(near / 4, level_of(beep, { position = { 4060, 0, 0 }, range = 100 }), 0.02)
    beep:play { position = { 4101, 0, 0 }, range = 100 }
    assert.equal(0, mixer.update())
  end)

  it("stops when told to, and gives way to louder ones past 64 voices", function()
    local quiet = assert(audio.load(tone("quiet.wav", 0.6)))
    for _ = 1, 70 do
      quiet:play { volume = 0.001 }
    end
    beep:play()
    assert.equal(64, mixer.update())
    quiet:stop()
    assert.near(full, ears.level(ears.listen(0.3), 0.1), 0.01)
    assert.equal(1, mixer.update())
  end)
end)

describe("a loop", function()
  for _, name in ipairs { "lap.wav", "lap.ogg" } do
    it("has no seam, and fades away when no longer asked for: " .. name, function()
      local left = ears.listen(1.6, looping(assert(audio.load(tone(name, 0.3)))))
      local peak, step = ears.peak(left)
      assert.near(400, ears.pitch(left, 0.1), 2)
      assert.is_true(step < 1.8 * peak * 2 * math.pi * 400 / ears.RATE)
      left = ears.listen(0.4)
      assert.is_true(select(2, ears.peak(left)) < step * 1.1 and ears.level(left, 0.3) < 1e-4)
      assert.equal(0, mixer.update())
    end)
  end

  it("is one voice for each id, even when its file is loaded again", function()
    ears.listen(0.1, looping(beep, { id = "a" }))
    assert(audio.load(folder .. "/beep.wav")):loop { id = "a" }
    assert.equal(1, mixer.update())
    beep:loop { id = 2 }
    assert.equal(2, mixer.update())
  end)

  it("carries on after a frame longer than its buffers", function()
    ears.listen(0.1, looping(beep))
    mixer.render(48000)
    mixer.render(24000)
    assert.near(full, ears.level(ears.listen(0.3, looping(beep)), 0.1), 0.01)
  end)
end)

describe("the mixer", function()
  it("drops what starts while muted, and leaves what is playing", function()
    beep:play { volume = 0.5 }
    mixer.mute(true)
    beep:play()
    beep:loop()
    beep:stop()
    mixer.mute(false)
    assert.near(full / 2, ears.level(ears.listen(0.3), 0.1), 0.01)
  end)

  it("holds effects while paused, but not music or new sounds", function()
    beep:play()
    ears.listen(0.1)
    mixer.pause(true)
    assert.is_true(ears.level(ears.listen(0.6, looping(beep)), 0.2) < 1e-4)
    beep:play { volume = 0.5 }
    assert.near(full / 2, ears.level(ears.listen(0.4), 0.1), 0.01)
    local music = looping(beep, { group = "music", id = "tune", volume = 0.25 })
    assert.near(full / 4, ears.level(ears.listen(0.4, music), 0.2), 0.01)
    ears.listen(0.2)
    mixer.pause(false)
    assert.near(full, ears.level(ears.listen(0.3), 0.15), 0.01)
  end)

  it("leaves the simulation the same, whether it is open or not", function()
    local main = [[local beep = assert(require("alula.audio").load "beep.wav")
      require("alula.game").on("tick", function() beep:play { pitch = 1 + math.random() } end)]]
    local pack =
      scratch.pack("p", { ["main.lua"] = main, ["beep.wav"] = files.read(tone("b.wav", 0.1)) })
    local hash = Game.start({ pack }):tick(5):hash()
    assert.equal(5, mixer.update())
    mixer.close()
    assert.equal(hash, Game.start({ pack }):tick(5):hash())
  end)

  it("says so when there is no sound card, and takes every call", function()
    scratch.write(
      folder .. "/deaf.lua",
      [[local mixer = require "alula.native.audio"
      print(mixer.open())
      local sound = assert(require("alula.audio").load(arg[1]))
      sound:play() sound:loop() mixer.pause(true) mixer.stop_all() print(mixer.update()) mixer.close()]]
    )
    local status, out, err =
      Process.run({ "run", folder .. "/deaf.lua", folder .. "/beep.wav" }, "ALSOFT_DRIVERS=wave")
    assert.same({ 0, "" }, { status, err })
    expect.holds(out, "nil\tthere is no sound card", "\n0\n")
  end)
end)

describe("a bad sound", function()
  local function refuses(path, ...)
    local sound, problem = audio.load(path)
    assert.is_nil(sound)
    expect.holds(problem, path, ...)
  end

  local function changed(path, change)
    scratch.write(path, change(assert(files.read(path))))
    return path
  end

  it("is refused by name, with the cause", function()
    local function cut(bytes)
      return bytes:sub(1, -200)
    end
    refuses(folder .. "/lost.wav")
    refuses(changed(tone("cut.wav", 0.5), cut), "cut off")
    refuses(changed(tone("cut.ogg", 0.5), cut), "cut off")
    refuses(changed(tone("backward.wav", 0.1), string.reverse), "not a WAV, Ogg or FLAC")
    refuses(tone("empty.wav", 0), "no sound")
    refuses(tone("surround.wav", 0.1, 6), "6 channels; the limit is 2")
    refuses(tone("fast.wav", 0.01, 1, 384000), "from 4000 to 192000")
    assert.same({}, mixer.problems())
  end)

  it("gives a silent placeholder and a report, when asked", function()
    local sound, problem = audio.load(folder .. "/lost.wav", { placeholder = true })
    sound:play()
    sound:loop()
    assert.same({ 0, problem }, { mixer.update(), unpack(mixer.problems()) })
  end)

  it("is reported once if the damage shows only in playing", function()
    local path = changed(tone("hurt.flac", 2), function(bytes)
      return bytes:sub(1, #bytes / 4)
    end)
    ears.listen(1, looping(assert(audio.load(path))))
    assert.same({ path .. ": part of it is damaged" }, mixer.problems())
    assert.equal(0, mixer.update())
  end)
end)
