-- What the specs of alula.flight share.
local flight = require "alula.flight"
local physics = require "alula.physics"
local quat = require "alula.quat"
local vec3 = require "alula.vec3"

local flying = {}

-- A world whose colliders and bodies are placed relative to `origin`.
local Scene = {}
Scene.__index = Scene

function flying.scene(rate, origin)
  local scene = { dt = 1 / rate, origin = origin or vec3(), world = physics.world() }
  return setmetatable(scene, Scene)
end

function Scene:add(options)
  options.position = self.origin + (options.position or vec3())
  return self.world:add(options)
end

function Scene:box(position, size, rotation)
  return self:add { shape = "box", position = position, size = size, rotation = rotation }
end

-- Two thin upright walls that meet at the origin and open toward +Z.
function Scene:wedge(angle, length)
  for side = -1, 1, 2 do
    local turn = quat.angles(side * angle / 2)
    self:box(turn:rotate { side * 0.05, 0, length / 2 - 1 }, { 0.1, 400, length + 2 }, turn)
  end
end

function Scene:body(options)
  options = options or {}
  options.position = self.origin + (options.position or vec3())
  return flight.body(options)
end

function Scene:place(body)
  return body.position - self.origin
end

-- `input` is a table or a function of time. `each` gets the step's report, move and end time. Any
-- step that ends over 2 mm inside a solid is an error.
function Scene:fly(body, mode, input, seconds, each)
  for tick = 1, math.floor(seconds / self.dt + 0.5) do
    local before, time = body.position, tick * self.dt
    local controls = input
    if type(input) == "function" then controls = input(time) end
    local report = body:step(mode, controls, self.dt, self.world)
    local overlap = self.world:nearest(body.position, body.radius - 0.002)
    if overlap then error(("in a solid at %s, %g s in"):format(self:place(body), time), 2) end
    if each then each(report, body.position - before, time) end
  end
end

-- Returns an `it` that runs its test at each tick rate, near the origin and 4 km from it.
function flying.everywhere(it)
  return function(name, test)
    for _, rate in ipairs { 30, 120, 240 } do
      for _, origin in ipairs { vec3(), vec3(4000.1, 1000.2, -4000.3) } do
        it(("%s (%d Hz at %s)"):format(name, rate, origin), function()
          test(flying.scene(rate, origin))
        end)
      end
    end
  end
end

-- Like `assert.near`, but cheap enough to call every tick.
function flying.near(expected, actual, tolerance)
  if math.abs(actual - expected) <= tolerance then return end
  error(("expected %.9g ± %g, got %.9g"):format(expected, tolerance, actual), 2)
end

function flying.below(limit, actual)
  if actual < limit then return end
  error(("expected under %.9g, got %.9g"):format(limit, actual), 2)
end

function flying.above(limit, actual)
  if actual > limit then return end
  error(("expected over %.9g, got %.9g"):format(limit, actual), 2)
end

function flying.angle(a, b)
  return math.atan2(a:cross(b):length(), a:dot(b))
end

-- One of each mode, with the given options for meeting walls.
function flying.all_modes(walls)
  return {
    flight.hover {},
    flight.orbit {},
    flight.cruise { walls = walls },
    flight.glide { walls = walls },
    flight.walk {},
    flight.custom {
      walls = walls,
      step = function(body)
        return body.forward * 12
      end,
    },
  }
end

return flying
