local Game = require "support.game"
local context = require "alula.base.context"
local order = require "alula.base.order"
local scratch = require "support.scratch"
local snapshot = require "alula.sim.snapshot"
local system = require "alula.native.system"

describe("a thousand reloads", function()
  after_each(scratch.clean)

  it("leak nothing, in Lua or in C", function()
    local text = [[local game, level = require "alula.game", require "alula.level"
      local mode, s = require("alula.flight").glide { mass = %d }, game.state("s")
      s.flock = s.flock or require("alula.flock").new()
      game.tunable("t", 1); game.adjust("t", { add = 1 }); game.after(99, "late")
      game.define("kind", "rock", { build = function()
        return { mesh = require("alula.graphics").primitive(), colliders = { { shape = "box", scale = %d } } }
      end })
      game.on("tick", function() return mode end) %s]]
    local level =
      'local place = require("alula.level").place; place.rock { id = "kept" }; place.rock { id = "r%d" }'
    local files = { ["main.lua"] = text:format(1, 1, ""), ["levels/a.lua"] = level:format(0) }
    local game = Game.start { scratch.pack("p", files, 'start = "a"') }
    local function reload(times)
      for i = 1, times do
        game:save("p/main.lua", text:format(i, i, i % 10 == 5 and "error 'no'" or "")):tick()
        game:save("p/levels/a.lua", level:format(i))
      end
      game:errors()
      for _ = 1, 4 do
        collectgarbage()
      end
      return collectgarbage("count"), (select(2, system.memory()))
    end
    -- The first thousand let the VM's own tables grow to their full size.
    local kilobytes, blocks = reload(500)
    local kilobytes_after, blocks_after = reload(500)
    assert.equal(blocks, blocks_after)
    assert.is_true(kilobytes_after < kilobytes + 16, kilobytes_after - kilobytes)
    assert.equal(0, game:problem_count())
  end)
end)

local function count_instances(owner)
  return #order.keys(owner.instances)
end

describe("a snapshot", function()
  after_each(scratch.clean)

  it("never takes in an instance that the collector is about to destroy", function()
    collectgarbage()
    local own, listed = context.new(false), nil
    local outer = context.enter(own)
    collectgarbage("stop")
    for _ = 1, 50 do
      require("alula.flock").new()
    end
    -- Finalisers run newest first, so this one sees the flocks waiting for theirs.
    getmetatable(newproxy(true)).__gc = function()
      listed = count_instances(own)
    end
    collectgarbage()
    collectgarbage("restart")
    context.enter(outer)
    assert.equal(0, listed)
  end)

  it("does not keep garbage alive for the next one to save", function()
    local game = Game.of [[require("alula.game").on("tick", function()
      require("alula.physics").world():add { shape = "box" }
    end)]]
    collectgarbage()
    local before, kept = count_instances(game.sim.code.context), {}
    for i = 1, 20 do
      kept[i] = snapshot.take(game:tick().sim)
    end
    collectgarbage()
    assert.same({ 20, before }, { #kept, count_instances(game.sim.code.context) })
  end)
end)
