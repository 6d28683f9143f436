-- The state as a hash, and as a list of named values for telling two states apart.
local native = require "alula.native.state"
local order = require "alula.script.order"
local plain = require "alula.sim.plain"

local digest = {}

---The parts of the state, with those that packs name themselves first.
---@param sim alula.Simulation
---@return {name: string, value: any}[]
local function roots_of(sim)
  local state, roots = sim.state, {}
  ---@param name string
  ---@param value any
  local function add(name, value)
    roots[#roots + 1] = { name = name, value = value }
  end
  for id, tables in order.pairs(state.tables) do
    for name, t in order.pairs(tables) do
      add(("%s: game.state(%q)"):format(id, name), t)
    end
  end
  local level = state.level
  if level then
    for id, object in order.pairs(level.objects) do
      add(id, { state = object.state, position = object.position, rotation = object.rotation })
    end
    add("level", { name = level.name, ticks = level.ticks, world = level.world })
  end
  add("game", {
    ticks = state.ticks,
    timers = state.timers,
    random = state.random,
    adjustments = state.adjustments,
    withdrawn = state.withdrawn,
  })
  return roots
end

---@param value any
---@return number|string|boolean|userdata
local function leaf(value)
  local kind = type(value)
  if kind == "table" then return rawget(value, "id") or "table" end
  if kind == "function" or kind == "thread" then return kind end
  if kind == "userdata" and not native.serial(value) then return kind end
  return value
end

---Visits every value in a stable order, breadth first so that no nesting is too deep.
---@param sim alula.Simulation
---@param with_paths boolean
---@param visit fun(key: any, value: any, path: string?)
local function walk(sim, with_paths, visit)
  local numbers, count = {}, 0
  for _, root in ipairs(roots_of(sim)) do
    visit(root.name, "table", root.name)
    local queue, paths = { root.value }, { root.name }
    for i, t in ipairs(queue) do
      local keys = order.keys(t)
      if not with_paths then visit("size", #keys) end
      for _, key in ipairs(keys) do
        local value, path = t[key], with_paths and plain.path_to(paths[i], key) or nil
        if not plain.is_container(value) then
          visit(leaf(key), leaf(value), path)
        elseif numbers[value] then
          visit(leaf(key), "the same table as number " .. numbers[value], path)
        else
          count = count + 1
          numbers[value] = count
          queue[#queue + 1], paths[#queue + 1] = value, path
          visit(leaf(key), "table", path)
        end
      end
    end
  end
end

---@param sim alula.Simulation
---@return string hash 16 hexadecimal digits
function digest.hash(sim)
  local values, count = {}, 0
  walk(sim, false, function(key, value)
    values[count + 1], values[count + 2] = key, value
    count = count + 2
  end)
  return native.digest(values)
end

---@class alula.Listing
---@field paths string[]
---@field values table<string, string>

---@param value any
---@return string
local function show(value)
  if type(value) == "userdata" then return ("a %s (%s)"):format(value, native.digest { value }) end
  if type(value) == "number" then return value ~= value and "nan" or ("%.17g"):format(value) end
  return type(value) == "string" and ("%q"):format(value) or tostring(value)
end

---@param sim alula.Simulation
---@return alula.Listing
function digest.list(sim)
  local paths, values = {}, {}
  walk(sim, true, function(_, value, path)
    -- Keys that are handles all print alike.
    if values[path] then path = ("%s (%d)"):format(path, #paths) end
    paths[#paths + 1], values[path] = path, show(value)
  end)
  return { paths = paths, values = values }
end

---@param a alula.Listing
---@param b alula.Listing
---@return string? path
---@return string? in_a
---@return string? in_b
function digest.first_difference(a, b)
  for _, listing in ipairs { a, b } do
    for _, path in ipairs(listing.paths) do
      if a.values[path] ~= b.values[path] then
        return path, a.values[path] or "nil", b.values[path] or "nil"
      end
    end
  end
end

return digest
