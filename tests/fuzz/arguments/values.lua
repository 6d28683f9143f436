-- What is put in the place of a sound argument.
local cast = require "cast"
local view = require "alula.base.view"

local values = {}

local function list_of(count, value)
  local list = {}
  for i = 1, count do
    list[i] = value
  end
  return list
end

local cycle, deep = {}, {}
cycle[1], cycle.x = cycle, cycle
for _ = 1, 1e4 do
  deep = { deep }
end

-- No string is a path that leads out of the working folder.
-- stylua: ignore
local PLAIN = {
  0, -1, 2, 0.5, 1e-300, 8192, 1e9, -1e9, 2 ^ 31, 2 ^ 32, 1e308, math.huge, 0 / 0,
  true, false, "", "%s%n\0\255\192", ("é"):rep(1e4),
  {}, { 0, 0, 0 }, { 1e9, -1e9, 1e9 }, { 8192, -8192, 1e-300 }, { 0 / 0, 0, 0 }, { 0, 0, 0, 0 }, { "a", {}, true },
  list_of(3e4, 1), list_of(300, { 1, 1, 1 }), cycle, deep, view.of { 1, 2, 3 },
  setmetatable({}, { __index = error }), newproxy(true), require("ffi").new "int64_t", coroutine.create(print), error,
}

-- The objects of the call in progress, for the callback below.
values.objects = nil

-- Pulls away whatever its caller may be in the middle of.
local function wrecker()
  local objects = values.objects
  local world, flock, body =
    rawget(objects, "world"), rawget(objects, "flock"), rawget(objects, "body")
  for _, collider in ipairs(world and world:colliders() or {}) do
    collider:remove()
  end
  for _, id in ipairs(flock and flock:ids() or {}) do
    pcall(flock.remove, flock, id)
  end
  for _ = 1, flock and 20 or 0 do
    pcall(flock.add, flock)
  end
  if body then body:set { position = { 9, 9, 9 } } end
  return body and { 0, 0, 1 } or 1, 2, 3
end

-- As the collector leaves it, were it still reachable from another finalizer.
local function destroyed(object)
  local finalize = debug.getmetatable(object).__gc
  if finalize then finalize(object) end
  return finalize and object
end

-- The plain values, and an object of each class, both live and stale.
function values.make()
  local all = { wrecker, unpack(PLAIN) }
  for _, class in ipairs(cast.classes()) do
    table.insert(all, cast.new()[class])
    all[#all + 1] = destroyed(cast.new(class)[class])
  end
  local removed, orphaned = cast.new().collider, cast.new()
  removed:remove()
  table.insert(all, removed)
  table.insert(all, orphaned.collider)
  destroyed(orphaned.world)
  return all
end

return values
