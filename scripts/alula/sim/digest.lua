-- The state as a hash, and as a list of named values for telling two states apart.
local layout = require "alula.sim.layout"
local native = require "alula.native.state"
local order = require "alula.base.order"
local plain = require "alula.base.plain"
local state_tables = require "alula.sim.state_tables"
local table_new = require "table.new"
local timers = require "alula.sim.timers"

local digest = {}

-- The engine's own parts of the state and of its level. Their order is part of the hash.
local GAME_PARTS = { "tables", "ticks", "timers", "random", "adjustments", "withdrawn" }
local LEVEL_PARTS = { "name", "ticks", "world" }

---@param holder table
---@param keys string[]
---@param by_name? boolean rather than as a list
---@return table
local function pick(holder, keys, by_name)
  local parts = {}
  for i, key in ipairs(keys) do
    parts[by_name and key or i] = key == "timers" and timers.in_order(holder[key]) or holder[key]
  end
  return parts
end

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
  state_tables.each(sim, function(root, name, pack)
    add(pack.id .. ": " .. name, root)
  end)
  for id, stored in order.pairs(state.stored) do
    add(id .. ": game.storage", stored.storage)
  end
  if state.level then
    for id, object in order.pairs(state.level.objects) do
      add(id, { position = object.position, rotation = object.rotation })
    end
    add("level", pick(state.level, LEVEL_PARTS, true))
  end
  local game = pick(state, GAME_PARTS, true)
  game.tables, game.sequences = nil, state.sequences[1] and state.sequences
  add("game", game)
  return roots
end

---@param value any
---@return number|string|boolean|userdata
local function leaf(value)
  local kind = type(value)
  if kind == "table" then
    return native.table_kind(value) == "handle" and rawget(value, "id") or "table"
  end
  if kind == "function" or kind == "thread" then return kind end
  if kind == "userdata" and not native.serial(value) then return kind end
  return value
end

---Visits every value in a stable order, breadth first so that no nesting is too deep.
---@param sim alula.Simulation
---@param visit fun(value: any, path: string)
local function walk(sim, visit)
  local numbers, count = {}, 0
  for _, root in ipairs(roots_of(sim)) do
    visit("table", root.name)
    local queue, paths = { root.value }, { root.name }
    for i, t in ipairs(queue) do
      for key, value in order.pairs(t) do
        local path = plain.path_to(paths[i], key)
        if plain.holds_state(key) and not numbers[key] then
          count = count + 1
          numbers[key], queue[#queue + 1], paths[#queue + 1] = count, key, path .. " (key)"
        end
        if not plain.holds_state(value) then
          visit(leaf(value), path)
        elseif numbers[value] then
          visit("the same table as number " .. numbers[value], path)
        else
          count = count + 1
          numbers[value] = count
          queue[#queue + 1], paths[#queue + 1] = value, path
          visit("table", path)
        end
      end
    end
  end
end

---Covers the whole state but for storage, and is cheap enough for every tick.
---@param sim alula.Simulation
---@return string hash 16 hexadecimal digits
function digest.hash(sim)
  local state, level = sim.state, sim.state.level
  local parts = pick(state, GAME_PARTS)
  parts.sequences = state.sequences[1] and state.sequences
  if level then
    -- Plain numbers hash several times faster than the small tables that hold them.
    local records = layout.records(level)
    local poses, states = table_new(7 * #records, 0), {}
    for i, record in ipairs(records) do
      local object, n = record.object, 7 * i
      local at, turn = object.position, object.rotation
      poses[n - 6], poses[n - 5], poses[n - 4] = at.x, at.y, at.z
      poses[n - 3], poses[n - 2], poses[n - 1], poses[n] = turn.x, turn.y, turn.z, turn.w
      if next(object.state) then states[i] = object.state end
    end
    parts.level, parts.data = pick(level, LEVEL_PARTS), level.data
    table.insert(parts.level, states)
    table.insert(parts.level, native.digest(poses))
  end
  return native.digest_tree(parts)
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
  walk(sim, function(value, path)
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
