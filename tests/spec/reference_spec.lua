-- The types, beside the functions that really exist and the reference that is made from them.
package.path = "tools/?.lua;" .. package.path
local Game = require "support.game"
local declarations = require "reference.declarations"
local files = require "alula.base.files"
local members_of = require "support.members_of"
local open_test = require "alula.testing.api"
local order = require "alula.base.order"
local pages = require "reference.pages"
local rigs = require "support.rigs"
local scratch = require "support.scratch"
local system = require "alula.native.system"

local modules = declarations()

-- By owner, such as "path" or "Track": the names of its functions, and those of its fields.
local functions, fields = {}, {}
for _, module in ipairs(modules) do
  for _, item in ipairs(module.items) do
    local owner, name = item.name:match("^(%w+)[.:](.*)$")
    if item.sort == "function" then
      functions[owner] = functions[owner] or {}
      functions[owner][name] = true
    elseif item.sort == "class" then
      fields[name] = {}
      for _, member in ipairs(item.members) do
        fields[name][member.name:gsub("%?$", "")] = true
      end
    end
  end
end

local function names_in(members, wanted_type)
  local names = {}
  for name, value in pairs(members) do
    if type(value) == wanted_type then names[name] = true end
  end
  return order.keys(names)
end

describe("the types", function()
  teardown(rigs.clean)

  it("declare every function of every module that a pack can require, and no other", function()
    local sim = Game.of("local _ = 1").sim
    sim.code.modules["alula.test"] = open_test(sim, sim.code.packs[1], {})
    local declared = {}
    for _, module in ipairs(modules) do
      declared[module.name] = true
      local real = sim.code.environments.p.require(module.name)
      local owner = module.name:match("%.(.*)")
      assert.same(order.keys(functions[owner]), names_in(real, "function"), module.name)
    end
    for name in pairs(package.preload) do
      assert(declared[name] or not name:find("^alula%.%w+$"), name)
    end
    scratch.clean()
  end)

  it("declare every method and property of the C objects, and no other", function()
    local flight, graphics = require "alula.flight", require "alula.graphics"
    local world, arm = require("alula.physics").world(), rigs.load(rigs.arm())
    local terrain = require "alula.terrain"
    local land = terrain.generate { size = 1, samples = 2 }
    for class, object in pairs {
      Animator = arm:animator { level = "level" },
      Body = flight.body {},
      Collider = world:add { shape = "sphere" },
      Flock = require("alula.flock").new {},
      Material = graphics.material {},
      Mesh = graphics.primitive {},
      Mode = flight.glide {},
      Model = arm,
      NoiseField = require("alula.noise").new {},
      Pilot = require("alula.pilot").new {},
      Rig = require("alula.camera").rig {},
      Scatter = land:scatter { count = 1 },
      ShotPool = require("alula.shots").new {},
      Sound = require("alula.audio").load "scripts/emberwake/sounds/tick.wav",
      Spline = require("alula.spline").new { { 0, 0, 0 }, { 1, 0, 0 } },
      Terrain = land,
      Track = require("alula.path").track { 0, 0, 1, 0, 0, 1 },
      Water = terrain.water(),
      World = world,
    } do
      assert.same(order.keys(functions[class]), names_in(members_of(object), "function"), class)
      assert.same(order.keys(fields[class]), names_in(members_of(object), "userdata"), class)
    end
  end)

  it(
    "are all in docs/reference/; if not, run `build/alula run tools/reference/main.lua`",
    function()
      local fresh = pages(modules)
      local written = system.list("docs/reference")
      table.sort(written)
      assert.same(order.keys(fresh), written)
      for name, text in pairs(fresh) do
        assert(files.read("docs/reference/" .. name) == text, name .. " is stale")
      end
    end
  )
end)
