-- Vectors are plain tables, which interpreted code handles three times as fast as FFI structs.

---Operators and methods return new vectors, and accept lists as their other operand.
---@class alula.Vec3
---@field x number
---@field y number
---@field z number
---@operator add(alula.Vector): alula.Vec3
---@operator sub(alula.Vector): alula.Vec3
---@operator mul(number): alula.Vec3
---@operator div(number): alula.Vec3
---@operator unm: alula.Vec3
local Vec3 = {}

---@alias alula.Vector alula.Vec3|number[]

local setmetatable, type = setmetatable, type

local metatable = { __index = Vec3, __metatable = "vec3" }

---@param x number
---@param y number
---@param z number
---@return alula.Vec3
local function new(x, y, z)
  return setmetatable({ x = x, y = y, z = z }, metatable)
end

---@param v any
---@return number, number, number
local function parts(v)
  local kind = type(v)
  if kind == "table" or kind == "userdata" then
    local x = v.x
    if x then return x, v.y, v.z end
    if v[3] then return v[1], v[2], v[3] end
  end
  error("expected a vector {x, y, z}, not " .. (kind == "table" and "this table" or kind), 3)
end

---@param other alula.Vector
---@return number
function Vec3:dot(other)
  local x, y, z = parts(other)
  return self.x * x + self.y * y + self.z * z
end

---@param other alula.Vector
---@return alula.Vec3
function Vec3:cross(other)
  local x, y, z = parts(other)
  return new(self.y * z - self.z * y, self.z * x - self.x * z, self.x * y - self.y * x)
end

---@return number
function Vec3:length()
  return math.sqrt(self.x * self.x + self.y * self.y + self.z * self.z)
end

---@param other alula.Vector
---@return number
function Vec3:distance(other)
  local x, y, z = parts(other)
  x, y, z = x - self.x, y - self.y, z - self.z
  return math.sqrt(x * x + y * y + z * z)
end

---The same direction with length 1. The zero vector stays zero.
---@return alula.Vec3
function Vec3:normalized()
  local length = self:length()
  return length > 0 and self / length or new(0, 0, 0)
end

---@param other alula.Vector
---@param t number 0 gives this vector, 1 the other
---@return alula.Vec3
function Vec3:lerp(other, t)
  local x, y, z = parts(other)
  return new(self.x + (x - self.x) * t, self.y + (y - self.y) * t, self.z + (z - self.z) * t)
end

---The heading that points along this vector.
---@return number yaw
---@return number pitch
function Vec3:angles()
  local level = math.sqrt(self.x * self.x + self.z * self.z)
  return math.atan2(-self.x, -self.z), math.atan2(self.y, level)
end

---@return number x
---@return number y
---@return number z
function Vec3:unpack()
  return self.x, self.y, self.z
end

function metatable.__add(a, b)
  local ax, ay, az = parts(a)
  local bx, by, bz = parts(b)
  return new(ax + bx, ay + by, az + bz)
end

function metatable.__sub(a, b)
  local ax, ay, az = parts(a)
  local bx, by, bz = parts(b)
  return new(ax - bx, ay - by, az - bz)
end

function metatable.__mul(v, factor)
  if type(v) == "number" then
    v, factor = factor, v
  end
  if type(factor) ~= "number" then error("a vector can be multiplied only by a number", 2) end
  return new(v.x * factor, v.y * factor, v.z * factor)
end

function metatable.__div(v, divisor)
  if type(divisor) ~= "number" then error("a vector can be divided only by a number", 2) end
  return new(v.x / divisor, v.y / divisor, v.z / divisor)
end

function metatable.__unm(v)
  return new(-v.x, -v.y, -v.z)
end

function metatable.__eq(a, b)
  return a.x == b.x and a.y == b.y and a.z == b.z
end

function metatable.__tostring(v)
  return ("{%g, %g, %g}"):format(v.x, v.y, v.z)
end

---Vectors. `vec3(1, 2, 3)`, `vec3 { 1, 2, 3 }` or `vec3(other)`; `vec3()` is zero.
---@class alula.vec3
---@overload fun(x?: number|alula.Vector, y?: number, z?: number): alula.Vec3
local vec3 = {}

---The unit vector of a heading. Yaw 0 faces −Z, positive yaw is left and positive pitch is up.
---@param yaw number
---@param pitch? number
---@return alula.Vec3
function vec3.heading(yaw, pitch)
  local level = math.cos(pitch or 0)
  return new(-math.sin(yaw) * level, math.sin(pitch or 0), -math.cos(yaw) * level)
end

setmetatable(vec3 --[[@as table]], {
  __call = function(_, x, y, z)
    if x == nil and y == nil then return new(0, 0, 0) end
    if type(x) ~= "number" then
      x, y, z = parts(x)
    end
    if type(x) ~= "number" or type(y) ~= "number" or type(z) ~= "number" then
      error("vec3 takes three numbers", 2)
    end
    return new(x, y, z)
  end,
})

return vec3
