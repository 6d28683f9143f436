local vec3 = require "alula.vec3"

---A rotation. `a * b` turns by `b` and then by `a`.
---@class alula.Quat
---@field x number
---@field y number
---@field z number
---@field w number
---@operator mul(alula.Quat): alula.Quat
local Quat = {}

---@alias alula.Rotation alula.Quat|number[]

local getmetatable, setmetatable, sin, cos = getmetatable, setmetatable, math.sin, math.cos

local ZERO = vec3()

local metatable = { __index = Quat, __metatable = "quat" }

---@param x number
---@param y number
---@param z number
---@param w number
---@return alula.Quat
local function new(x, y, z, w)
  return setmetatable({ x = x, y = y, z = z, w = w }, metatable)
end

---The parts of (x, y, z, w) times (a, b, c, d).
---@type fun(x: number, y: number, z: number, w: number, ...: number): number, number, number, number
local function product(x, y, z, w, a, b, c, d)
  return w * a + x * d + y * c - z * b,
    w * b - x * c + y * d + z * a,
    w * c + x * b - y * a + z * d,
    w * d - x * a - y * b - z * c
end

---@param vector alula.Vector
---@return alula.Vec3
function Quat:rotate(vector)
  local v, x, y, z, w = ZERO + vector, self.x, self.y, self.z, self.w
  local vx, vy, vz = v.x, v.y, v.z
  local a, b, c = (y * vz - z * vy) * 2, (z * vx - x * vz) * 2, (x * vy - y * vx) * 2
  v.x = a * w + (y * c - z * b) + vx
  v.y = b * w + (z * a - x * c) + vy
  v.z = c * w + (x * b - y * a) + vz
  return v
end

---@return alula.Quat
function Quat:inverse()
  return new(-self.x, -self.y, -self.z, self.w)
end

---Blends the short way round.
---@param other alula.Quat
---@param t number 0 gives this rotation, 1 the other
---@return alula.Quat
function Quat:lerp(other, t)
  local dot = self.x * other.x + self.y * other.y + self.z * other.z + self.w * other.w
  local a, b = 1 - t, dot < 0 and -t or t
  local x, y = self.x * a + other.x * b, self.y * a + other.y * b
  local z, w = self.z * a + other.z * b, self.w * a + other.w * b
  local length = math.sqrt(x * x + y * y + z * z + w * w)
  return new(x / length, y / length, z / length, w / length)
end

function metatable.__mul(a, b)
  if getmetatable(a) ~= "quat" or getmetatable(b) ~= "quat" then
    error("a rotation can be multiplied only by a rotation; to turn a vector, use :rotate", 2)
  end
  return new(product(a.x, a.y, a.z, a.w, b.x, b.y, b.z, b.w))
end

function metatable.__eq(a, b)
  return a.x == b.x and a.y == b.y and a.z == b.z and a.w == b.w
end

function metatable.__tostring(q)
  return ("{%g, %g, %g, %g}"):format(q.x, q.y, q.z, q.w)
end

---Rotations. `quat { x, y, z, w }` or `quat(other)`; `quat()` is no rotation.
---@class alula.quat
---@overload fun(rotation?: alula.Rotation): alula.Quat
local quat = {}

---@param axis alula.Vector
---@param angle number counter-clockwise, seen from the tip of the axis
---@return alula.Quat
function quat.around(axis, angle)
  local v, sine = vec3(axis):normalized(), sin(angle / 2)
  return new(v.x * sine, v.y * sine, v.z * sine, cos(angle / 2))
end

---Turns −Z to the heading. Positive roll lowers the left wing.
---@param yaw number
---@param pitch? number
---@param roll? number
---@return alula.Quat
function quat.angles(yaw, pitch, roll)
  yaw, pitch, roll = yaw / 2, (pitch or 0) / 2, (roll or 0) / 2
  local x, y, z, w = product(0, sin(yaw), 0, cos(yaw), sin(pitch), 0, 0, cos(pitch))
  return new(product(x, y, z, w, 0, 0, sin(roll), cos(roll)))
end

setmetatable(quat --[[@as table]], {
  __call = function(_, q)
    if q == nil then return new(0, 0, 0, 1) end
    if type(q) == "number" or not (q.w or q[4]) then
      error("quat takes a rotation {x, y, z, w}", 2)
    end
    return new(q.x or q[1], q.y or q[2], q.z or q[3], q.w or q[4])
  end,
})

return quat
