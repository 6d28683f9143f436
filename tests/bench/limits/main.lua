-- Work at each stated limit and at a tenth of it. About ten times the time is right.
package.path = "tests/?.lua;" .. package.path
local Game = require "support.game"
local Pack = require "alula.packs.pack"
local display = require "alula.native.display"
local graphics = require "alula.graphics"
local measure = require "bench.measure"
local path = require "alula.path"
local physics = require "alula.physics"
local plain_text = require "alula.base.plain_text"
local scratch = require "support.scratch"
local zips = require "support.zips"

local function list(count, item)
  local items = {}
  for i = 1, count do
    items[i] = item(i)
  end
  return items
end

local function ring(points)
  return list(2 * points, function(i)
    return 4000 * (i % 2 == 1 and math.cos or math.sin)(math.ceil(i / 2) * 2 * math.pi / points)
  end)
end

local function grid(triangles)
  local side, positions, indices = math.floor(math.sqrt(triangles / 2)), {}, {}
  for i = 0, (side + 1) ^ 2 - 1 do
    positions[3 * i + 1], positions[3 * i + 2], positions[3 * i + 3] =
      i % (side + 1), math.sin(i), math.floor(i / (side + 1))
    for _, step in
      ipairs(
        i % (side + 1) < side
            and i < side * (side + 1)
            and { 1, side + 2, 2, 2, side + 2, side + 3 }
          or {}
      )
    do
      indices[#indices + 1] = i + step
    end
  end
  return { vertices = positions, indices = indices }
end

local function pack_with(main)
  local pack = scratch.pack("p", { ["main.lua"] = main, ["levels/a.lua"] = "-- empty" })
  return function()
    assert(Game.start({ pack, level = "p:a" }):tick(2):errors() == "")
  end
end

local function in_a_frame(draw)
  return function(count)
    return function()
      display.begin_frame(0)
      for i = 1, count do
        draw(i)
      end
    end
  end
end

-- Each gives the work for a count.
local WORKS = {
  {
    "Colliders in a world",
    100000,
    function(count)
      return function()
        local world = physics.world()
        for i = 1, count do
          world:add { shape = "sphere", radius = 1, position = { i % 317 * 5, 0, i / 60 } }
        end
        assert(world:nearest({ 5, 0, 0 }, 9))
      end
    end,
  },
  {
    "Triangles in a collider",
    1000000,
    function(count)
      local mesh = grid(count)
      return function()
        physics.world():add { shape = "mesh", vertices = mesh.vertices, indices = mesh.indices }
      end
    end,
  },
  {
    "Points in a prism's outline",
    2048,
    function(count)
      local outline = ring(count)
      return function()
        physics.world():add { shape = "prism", outline = outline, depth = 5 }
      end
    end,
  },
  {
    "Points in a union",
    3900000,
    function(count)
      local outline = ring(count)
      return function()
        path.union { { outline } }
      end
    end,
  },
  {
    "Triangles in a mesh",
    4000000,
    function(count)
      local mesh = grid(count)
      return function()
        graphics.mesh(mesh)
      end
    end,
  },
  {
    "Shapes on the HUD",
    65000,
    in_a_frame(function(i)
      graphics.rectangle { x = i % 1000, y = 0, width = 1, height = 1 }
    end),
  },
  {
    "Ribbons in a frame",
    65000,
    in_a_frame(function(i)
      graphics.ribbon { { i % 100, 0, 0 }, { 0, 1, 0 } }
    end),
  },
  {
    "Spawned objects",
    20000,
    function(count)
      return pack_with(
        ([[local game, level = require "alula.game", require "alula.level"
      game.define("kind", "k", {})
      game.on("level_start", function() for _ = 1, %d do level.spawn("k", {}) end end)]]):format(
          count
        )
      )
    end,
  },
  {
    "Bytes in a script",
    16000000,
    function(count)
      return pack_with(
        "local a = 0\n" .. ("a = a + 1 -- " .. ("x"):rep(86) .. "\n"):rep(count / 100 - 1)
      )
    end,
  },
  {
    "Bytes of saved data, written and read",
    16000000,
    function(count)
      local data = list(count / 32, function(i)
        return { at = i, done = true }
      end)
      return function()
        assert(plain_text.read(assert(plain_text.write(data, "it"))))
      end
    end,
  },
  {
    "Files in a zip",
    60000,
    function(count)
      local file = scratch.folder() .. "/p.zip"
      scratch.write(
        file,
        zips.bytes(list(count, function(i)
          return i == 1 and { "pack.lua", 'return { id = "p", version = "1" }' }
            or { i .. ".txt", "x" }
        end))
      )
      return function()
        assert(Pack.open(file)):hash()
      end
    end,
  },
}

assert(display.open { offscreen = true, width = 64, height = 64, quality = "low" })
measure.heading("Work", "Count", "Time", "To a tenth of it")
for _, work in ipairs(WORKS) do
  local name, count, make = unpack(work)
  local times = {}
  for i, size in ipairs { math.floor(count / 10), count } do
    local run = make(size)
    collectgarbage()
    times[i] = math.min(measure.cpu_time(run), measure.cpu_time(run))
  end
  measure.row(name, count, ("%.0f ms"):format(times[2]), ("%.1f×"):format(times[2] / times[1]))
  io.stdout:flush()
end
display.close()
scratch.clean()
