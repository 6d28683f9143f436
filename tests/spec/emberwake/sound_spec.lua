-- What Emberwake sounds like, through the loopback device.
local Game = require "support.game"
local display = require "alula.native.display"
local ears = require "support.ears"
local events = require "alula.sim.events"
local mixer = require "alula.native.audio"
local vec3 = require "alula.vec3"

local game, dragon

-- Hears one group for a while, with the world standing still.
local function listen(group, seconds)
  for _, other in ipairs { "effects", "music", "ambience" } do
    mixer.set_volume(other, other == group and 1 or 0)
  end
  return (
    ears.listen(seconds, function()
      display.begin_frame(0)
      game.sim:draw(1, 1 / 60)
    end)
  )
end

local function put(options)
  dragon.body:set(options)
  game:tick(2)
end

describe("Emberwake's sound", function()
  before_each(function()
    assert(mixer.open { loopback = true })
    game = Game.start({ emberwake = true }):tick()
    dragon = game:state("emberwake", "dragon")
  end)
  after_each(function()
    assert.same({ "" }, { game:errors(), unpack(mixer.problems()) })
    mixer.close()
  end)

  it("has wind that rises in pitch and loudness with speed, over a score", function()
    put { speed = 10 }
    local slow, calm = listen("ambience", 0.6), listen("music", 0.1)
    put { speed = 55 }
    local fast = listen("ambience", 0.6)
    assert.is_true(ears.level(fast, 0.3) > 2.5 * ears.level(slow, 0.3))
    assert.is_true(ears.pitch(fast, 0.3) > 1.3 * ears.pitch(slow, 0.3))
    assert.is_true(ears.level(calm) > 0)
  end)

  it("has a chime that climbs as embers are gathered in a row", function()
    local pitch = 0
    for streak = 1, 7, 2 do
      mixer.stop_all()
      listen("effects", 0.15)
      events.emit(game.sim, "emberwake:gathered", { position = vec3(), streak = streak, count = 1 })
      local heard = ears.pitch(listen("effects", 0.4), 0.25)
      assert.is_true(heard > 1.1 * pitch, streak)
      pitch = heard
    end
  end)

  it("has wingbeats, and a hum only while riding", function()
    assert.equal(0, ears.level(listen("effects", 0.1)))
    events.emit(game.sim, "emberwake:flapped")
    assert.is_true(ears.level(listen("effects", 0.6)) > 0.01)
    assert.near(0, ears.level(listen("effects", 0.1)), 1e-6)
    dragon.mode = "emberwake:cruise"
    put { position = { -120, 20, 100 }, yaw = math.pi / 2, speed = 24 }
    for _ = 1, 600 do
      if not dragon.body.riding then game:tick() end
    end
    assert.is_true(ears.level(listen("effects", 0.4), 0.25) > 0.01)
  end)

  it("adds a layer to the music for a chain", function()
    local function loudness(links)
      mixer.stop_all()
      game:state("emberwake", "chain").links = links
      return ears.level(listen("music", 3.5), 2)
    end
    assert.is_true(loudness(10) > 1.1 * loudness(0))
  end)

  it("has a different theme in each level", function()
    local heard = {}
    for name in ("first_light orchard ramparts pilgrims_road broken_ring last_beacon"):gmatch "%S+" do
      mixer.stop_all()
      game = Game.start({ emberwake = true, level = "emberwake:" .. name }):tick()
      game:state("emberwake", "dragon").body:set { speed = 0 }
      local music = listen("music", 1.5)
      for other, before in pairs(heard) do
        assert.is_true(
          math.abs(ears.pitch(music) / before - 1) > 0.005,
          name .. " is like " .. other
        )
      end
      heard[name] = ears.pitch(music)
    end
  end)

  it("places a lit beacon's fire", function()
    local function voices_at(position)
      put { position = position, speed = 0 }
      game:tick(240)
      mixer.stop_all()
      listen("ambience", 0.4)
      return mixer.update()
    end
    assert.equal(voices_at { 0, 300, 0 } + 1, voices_at { 0, 45, 20 })
  end)
end)
