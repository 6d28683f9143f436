-- Shaping with real devices, and the lines that show it.
local Game = require "support.game"
local Hands = require "support.hands"
local Tools = require "alula.dev.tools"
local graphics = require "alula.graphics"
local scratch = require "support.scratch"
local vec3 = require "alula.vec3"

describe("a drift stone", function()
  local draw_line, lines = graphics.line, {}
  local game, hands, dragon

  -- Packs copy the module as they load, so the spy must be there first.
  setup(function()
    function graphics.line(points, options)
      table.insert(lines, { points = points, color = options.color })
      draw_line(points, options)
    end
    game = Game.play { emberwake = true, level = "emberwake:playground" }
    Tools.attach(game.session)
    hands, dragon = Hands.on(game.session.loop), game:state("emberwake", "dragon")
    dragon.body:set { position = { -135, 28, 50 }, yaw = 0, speed = 0 }
    dragon.rig:reset()
    hands:keys("E"):frames(90)
  end)
  teardown(function()
    graphics.line = draw_line
    scratch.clean()
  end)

  local function drawn(color)
    lines = {}
    hands:frames()
    local found = {}
    for _, line in ipairs(lines) do
      if line.color:find(color, 1, true) then table.insert(found, line.points) end
    end
    return found
  end

  -- How far the previewed track reaches from the stone's middle, where it runs beside that stone.
  local function track_reach()
    local reach = 0
    for _, track in ipairs(drawn "#d8fbff") do
      for _, point in ipairs(track) do
        if game.sim.state.level.world:nearest(point, 20).collider == dragon.stone.collider then
          reach = math.max(reach, point:distance(dragon.stone.position))
        end
      end
    end
    return reach
  end

  for _, device in ipairs {
    { name = "mouse", use = "left", next = { "keys", "Tab" } },
    { name = "pad", use = "righttrigger", next = { "pad", "rightshoulder" } },
  } do
    it("is grabbed and scaled with a " .. device.name .. ", and its track follows", function()
      hands:tap(device.name, device.use):tap(unpack(device.next)):tap(unpack(device.next))
      local scale, reach = dragon.stone.collider.scale.x, track_reach()
      if device.name == "pad" then
        hands:set("pad", "righty", -1):frames(12):set("pad", "righty", 0)
      else
        hands.loop:receive { type = "motion", device = "mouse", control = "y", value = -250 }
        hands:frames()
      end
      assert.is_true(dragon.stone.collider.scale.x > 1.2 * scale)
      assert.is_true(reach > 0 and track_reach() > 1.1 * reach)
      hands:tap(device.name, device.use)
      assert.same({}, drawn "#d8fbff")
      assert.equal("", game:errors())
    end)
  end

  it("and the islands show in the debug view, with sections and tracks", function()
    local world = game.sim.state.level.world
    dragon.body:set { position = { -130, 24, 100 } }
    hands:keys("F3")
    local triangles = 0
    for _, points in ipairs(drawn "#7fd4ff") do
      if type(points[1]) == "number" then
        assert.is_true(world:nearest(vec3(unpack(points, 4, 6)), 1).distance < 1e-3)
        triangles = triangles + 1
      end
    end
    assert.is_true(triangles > 100 and #drawn "#ffffff" > 0 and #drawn "#ff9a3c" > 0)
    assert.equal("", game:errors())
  end)
end)
