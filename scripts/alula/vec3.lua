-- Vectors are plain tables, which interpreted code handles three times as fast as FFI structs.

---Operators and most methods return new vectors, and accept lists as their other operand.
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

-- A call costs an interpreter as much as the arithmetic, so the common cases below make few.
local setmetatable, type, sqrt = setmetatable, type, math.sqrt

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
  return sqrt(self.x * self.x + self.y * self.y + self.z * self.z)
end

---@param other alula.Vector
---@return number
function Vec3:distance(other)
  local x, y, z = parts(other)
  x, y, z = x - self.x, y - self.y, z - self.z
  return sqrt(x * x + y * y + z * z)
end

---The same direction with length 1. The zero vector stays zero.
---@return alula.Vec3
function Vec3:normalized()
  local x, y, z = self.x, self.y, self.z
  local length = sqrt(x * x + y * y + z * z)
  if length > 0 then
    return setmetatable({ x = x / length, y = y / length, z = z / length }, metatable)
  end
  return new(0, 0, 0)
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
  local level = sqrt(self.x * self.x + self.z * self.z)
  return math.atan2(-self.x, -self.z), math.atan2(self.y, level)
end

---Changes this vector, and so makes no garbage. The next three do the same.
---@param other alula.Vector
---@return alula.Vec3 self
function Vec3:set(other)
  self.x, self.y, self.z = parts(other)
  return self
end

---@param other alula.Vector
---@param times? number default 1
---@return alula.Vec3 self
function Vec3:add(other, times)
  local x, y, z = parts(other)
  times = times or 1
  self.x, self.y, self.z = self.x + x * times, self.y + y * times, self.z + z * times
  return self
end

---@param factor number
---@return alula.Vec3 self
function Vec3:scale(factor)
  self.x, self.y, self.z = self.x * factor, self.y * factor, self.z * factor
  return self
end

---@return alula.Vec3 self
function Vec3:normalize()
  local x, y, z = self.x, self.y, self.z
  local length = sqrt(x * x + y * y + z * z)
  if length > 0 then
    self.x, self.y, self.z = x / length, y / length, z / length
  end
  return self
end

---@return number x
---@return number y
---@return number z
function Vec3:unpack()
  return self.x, self.y, self.z
end

function metatable.__add(a, b)
  local ax, bx = type(a) == "table" and a.x, type(b) == "table" and b.x
  if ax and bx then
    return setmetatable({ x = ax + bx, y = a.y + b.y, z = a.z + b.z }, metatable)
  end
  local x, y, z = parts(a)
  local dx, dy, dz = parts(b)
  return new(x + dx, y + dy, z + dz)
end

function metatable.__sub(a, b)
  local ax, bx = type(a) == "table" and a.x, type(b) == "table" and b.x
  if ax and bx then
    return setmetatable({ x = ax - bx, y = a.y - b.y, z = a.z - b.z }, metatable)
  end
  local x, y, z = parts(a)
  local dx, dy, dz = parts(b)
  return new(x - dx, y - dy, z - dz)
end

function metatable.__mul(v, factor)
  if type(factor) ~= "number" then
    if type(v) ~= "number" then error("a vector can be multiplied only by a number", 2) end
    v, factor = factor, v
  end
  return setmetatable({ x = v.x * factor, y = v.y * factor, z = v.z * factor }, metatable)
end

function metatable.__div(v, divisor)
  if type(divisor) ~= "number" then error("a vector can be divided only by a number", 2) end
  return setmetatable({ x = v.x / divisor, y = v.y / divisor, z = v.z / divisor }, metatable)
end

function metatable.__unm(v)
  return setmetatable({ x = -v.x, y = -v.y, z = -v.z }, metatable)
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
    if type(x) ~= "number" then
      if x == nil and y == nil then return new(0, 0, 0) end
      x, y, z = parts(x)
      if type(x) ~= "number" then error("vec3 takes three numbers", 2) end
    end
    if type(y) ~= "number" or type(z) ~= "number" then error("vec3 takes three numbers", 2) end
    return setmetatable({ x = x, y = y, z = z }, metatable)
  end,
})

return vec3
