-- What Emberwake shows: the gloom round beacons, the air, and the framing of the dragon.
local Game = require "support.game"
local display = require "alula.native.display"
local flights = require "alula.testing.flights"
local graphics = require "alula.graphics"
local picture = require "support.picture"
local scratch = require "support.scratch"
local vec3 = require "alula.vec3"

local game

local function start(source)
  local files = {
    ["main.lua"] = "",
    ["levels/a.lua"] = 'local place = require("alula.level").place\n' .. source,
  }
  local pack = scratch.pack("p", files, 'requires = { emberwake = ">=0.1" }')
  game = Game.start({ pack, emberwake = true, level = "p:a" }):tick(2)
  return game:state("emberwake", "dragon")
end

local function look(from, at)
  picture.take(function()
    graphics.camera { position = from, forward = vec3(at) - from }
    display.fix_camera()
    game.sim:draw(1, 1 / 60)
    display.clear_hud()
  end)
end

local function is_green(point)
  look(vec3(point) + { 0, 30, 1 }, point)
  local _, g, b = picture.color_of(point)
  return g > b + 15
end

local ISLAND = [[
  place.start { position = { 0, 60, 900 } }
  place.island { radius = 200, density = 0, hills = 0 }
  place.beacon { id = "far", position = { 0, 0, 5000 } }
]]
local NEAR, FAR = { 20, 0, 0 }, { 130, 0, 0 }

describe("Emberwake's looks", function()
  after_each(function()
    assert.equal("", game:errors())
    assert.same({}, display.problems())
    display.close()
    scratch.clean()
  end)

  for _, quality in ipairs { "low", "high" } do
    it("spread colour outward from a beacon as it is lit, on " .. quality, function()
      picture.open(quality)
      start(ISLAND .. 'place.beacon { id = "b" }')
      local done = game:state("emberwake", "course").done
      for _, case in ipairs {
        { nil, false, false },
        { 2.4, true, false },
        { 8, true, true },
        { math.huge, true, true }, -- as a checkpoint resumes
        { nil, false, false }, -- as after a rewind
      } do
        done.b = case[1] and game.sim.state.level.ticks / 120 - case[1]
        assert.same({ case[2], case[3] }, { is_green(NEAR), is_green(FAR) }, tostring(case[1]))
      end
    end)
  end

  it("give scenery beacons gloom only while they are out", function()
    picture.open()
    for options, is_warm in pairs {
      ["lit = true"] = true,
      ["gloom = 0"] = true,
      ["dark = true"] = false,
      ['lit = true, after = "far"'] = false,
    } do
      start(ISLAND .. ("place.beacon { %s }"):format(options))
      assert.equal(is_warm, is_green(NEAR), options)
    end
  end)

  it("show rising air from 700 m, and a gale as dark", function()
    picture.open()
    local function brightness(source)
      start("place.sky { palette = 'gold' } place.start { position = { 0, 60, 2000 } } " .. source)
      look(vec3(0, 100, -700), { 0, 200, 0 })
      local sum = 0
      for y = 120, 240, 10 do
        sum = sum + picture.brightness_of { 0, y, 0 }
      end
      return sum / 13
    end
    local clear = brightness ""
    assert.is_true(brightness "place.wind { to = { 0, 400, 0 }, radius = 60 }" > clear + 15)
    assert.is_true(brightness "place.gale { position = { 0, 180, 0 } }" < clear - 25)
  end)

  it("light the rock beside a line of lanterns", function()
    picture.open("high")
    local function brightness(source)
      start(
        [[place.sky { palette = "night" } place.start { position = { 0, 60, 2000 } }
        place.obstacle { shape = "box", size = { 400, 2, 400 }, position = { 0, -8, 0 } } ]]
          .. source
      )
      look(vec3(0, 30, -29), { 0, -7, -30 })
      return picture.brightness_of { 0, -7, -30 }
    end
    assert.is_true(brightness "place.lanterns { through = { { 0, 0, -90 } } }" > brightness "" + 30)
  end)

  it("make no meshes for a land's creatures and garlands after the first frame", function()
    picture.open()
    game = Game.start({ emberwake = true, level = "emberwake:broken_ring" }):tick(2)
    local most = 0
    for frame = 0, 40 do
      display.begin_frame(0)
      game:tick(2)
      collectgarbage "stop"
      local before = collectgarbage "count"
      game.sim:draw(1, 1 / 60)
      if frame > 0 then most = math.max(most, collectgarbage "count" - before) end
      collectgarbage "restart"
    end
    assert.is_true(most < 300, most .. " KB")
  end)

  it("keep the view behind the dragon for as long as the results show", function()
    picture.open()
    local dragon = start "place.start {} place.gate { position = { 0, 0, -20 } }"
    game:tick(240)
    assert.truthy(game:state("emberwake", "course").outcome)
    local first, most = dragon.rig.forward, 0
    for _ = 1, 60 do
      game:tick(120)
      most = math.max(most, math.acos(math.min(1, dragon.rig.forward:dot(first))))
    end
    assert.is_true(most > 0.2 and most < 1, most)
  end)

  it("end on a clear view of the dragon, from whichever side it came to the beacon", function()
    picture.open()
    for side = 1, 6 do
      local dragon =
        start "place.start {} place.island { density = 0, hills = 0 } place.beacon { size = 2 }"
      dragon.body:set { position = vec3.heading(side) * 4.5 + { 0, 5, 0 }, speed = 0 }
      game:tick(1, flights.frame_of(game.sim, { land = true })):tick(1500)
      assert.truthy(game:state("emberwake", "course").outcome, side)
      local at, eye = dragon.body.position, dragon.rig.position
      assert.is_true(eye:distance(at) > 12, side)
      assert.is_nil(game.sim.state.level.world:sweep(eye, at + { 0, 1, 0 }), side)
    end
  end)

  it("keep the dragon above the prompts in dives and climbs at speed", function()
    picture.open()
    local dragon, lowest = start "place.start { position = { 0, 3000, 0 } }", 0
    for tick = 1, 1440 do
      game:tick(
        1,
        flights.frame_of(
          game.sim,
          { pitch = tick % 720 < 360 and 0.6 or -0.6, flap = tick % 60 == 0 }
        )
      )
      if tick % 8 == 0 then
        display.begin_frame(0)
        game.sim:draw(1, 1 / 15)
        lowest = math.max(lowest, (select(2, graphics.project(dragon.body.position))))
      end
    end
    assert.is_true(lowest > 360 and lowest < 475, lowest)
  end)
end)
