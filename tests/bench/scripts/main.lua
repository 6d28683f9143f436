-- Arithmetic in a pack, which is interpreted, beside the same in compiled LuaJIT, as LÖVE runs it.
package.path = "tests/?.lua;" .. package.path
local Game = require "support.game"
local measure = require "bench.measure"
local scratch = require "support.scratch"

local STEPS, ROUNDS = 100000, 15

local LOOPS = {
  vectors = [[local v, p, dt = vec3(1, 2, 3), vec3(4, 5, 6), 1 / 120
    for _ = 1, STEPS do
      v = (v + p * 0.001):normalized() * 30
      p = p + v * dt
    end
    return p.x]],
  ["the same in place"] = [[local v, p, dt = vec3(1, 2, 3), vec3(4, 5, 6), 1 / 120
    for _ = 1, STEPS do
      p:add(v:add(p, 0.001):normalize():scale(30), dt)
    end
    return p.x]],
  ["the same with numbers"] = [[local x, y, z, px, py, pz, dt, sqrt = 1, 2, 3, 4, 5, 6, 1 / 120, math.sqrt
    for _ = 1, STEPS do
      x, y, z = x + px * 0.001, y + py * 0.001, z + pz * 0.001
      local length = sqrt(x * x + y * y + z * z)
      x, y, z = x / length * 30, y / length * 30, z / length * 30
      px, py, pz = px + x * dt, py + y * dt, pz + z * dt
    end
    return px]],
}

local Plain = {}
Plain.__index = Plain

local function plain(x, y, z)
  return setmetatable({ x = x, y = y, z = z }, Plain)
end

function Plain.__add(a, b)
  return plain(a.x + b.x, a.y + b.y, a.z + b.z)
end

function Plain.__mul(a, factor)
  return plain(a.x * factor, a.y * factor, a.z * factor)
end

function Plain:normalized()
  local length = math.sqrt(self.x * self.x + self.y * self.y + self.z * self.z)
  return plain(self.x / length, self.y / length, self.z / length)
end

-- Gives the nanoseconds of a step, and the result.
local function time_of(loop, ...)
  local arguments, result = { ... }, nil
  local milliseconds = measure.least(ROUNDS, function()
    return measure.cpu_time(function()
      result = loop(unpack(arguments))
    end)
  end)
  return milliseconds * 1e6 / STEPS, result
end

local function source_of(name)
  return "local vec3, STEPS = ... " .. LOOPS[name]
end

-- The peer runs first, because loading a pack turns the JIT off.
local compiled, expected = time_of(loadstring(source_of "vectors"), plain, STEPS)
measure.heading("Loop", "A step", "Times as long as compiled vectors")
measure.row("vectors, compiled, with a plain class", ("%.0f ns"):format(compiled), "1×")
for _, name in ipairs { "vectors", "the same in place", "the same with numbers" } do
  local main =
    'local function loop(...) %s end return function(n) return loop(require "alula.vec3", n) end'
  local game = Game.play { scratch.pack("p", { ["main.lua"] = main:format(source_of(name)) }) }
  local time, result = time_of(game:module "p/main.lua", STEPS)
  assert(result == expected, "the results disagree")
  measure.row(
    name .. ", in a pack",
    ("%.0f ns"):format(time),
    ("**%.1f×**"):format(time / compiled)
  )
  game:leave()
end

local display = require "alula.native.display"
local SETUP = [[local flight, graphics = require "alula.flight", require "alula.graphics"
  local quat, vec3 = require "alula.quat", require "alula.vec3"
  local body, mode, world = flight.body { speed = 20 }, flight.cruise {}, require("alula.physics").world()
  local v, q, mesh, input = vec3(1, 2, 3), quat.angles(1, 2, 3), graphics.primitive(), { yaw = 0.1 }
  local look = { position = v, rotation = q, color = "#c08040", material = graphics.material() }
  return function(n) for _ = 1, n do local _ = %s end end]]
measure.heading("Call, from a pack", "Time")
for _, call in ipairs {
  "v + v",
  "q:rotate(v)",
  "quat.angles(1, 2, 3)",
  "body.position",
  "body:step(mode, input, 0.001)",
  "world:cast(1, 2, 3, 4, 5, 6, 1)",
  "graphics.draw(mesh, look)",
} do
  local game = Game.play { scratch.pack("p", { ["main.lua"] = SETUP:format(call) }) }
  local loop = game:module "p/main.lua"
  measure.row(
    "`" .. call .. "`",
    ("%.0f ns"):format(time_of(function()
      for _ = 1, 10 do
        display.begin_frame(0)
        loop(STEPS / 10)
      end
    end))
  )
  game:leave()
end
scratch.clean()
