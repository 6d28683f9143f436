-- `next` and `pairs` for packs, which visit keys in a stable order.
--
-- Finding the first key means looking at every key, so emptying a table with `next` would take
-- quadratic time. Once a large table has been searched a few times in a tick, its keys are sorted
-- once, and a temporary metatable reports each key that is added.
local order = require "alula.base.order"
local state = require "alula.native.state"

local traversal = {}

local before, next, rawget = order.before, next, rawget

local LARGE, SEARCHES_BEFORE_SORTING = 32, 3

---@class alula.SortedKeys
---@field keys any[] as of the last sort
---@field gone integer how many of the first of those have since been removed
---@field added any[] a binary heap of the keys that have been added since
---@field metatable? table the table's own

---@type table<table, alula.SortedKeys>
local sorted = {}
traversal.is_watched = sorted

---@type table<table, integer>
local searches = {}

---Traversals by `next` in progress.
---@type table<table, {keys: any[], at: integer}>
local cursors = setmetatable({}, { __mode = "k" })

---@param heap any[]
---@param key any
local function push(heap, key)
  local at = #heap + 1
  while at > 1 and before(key, heap[math.floor(at / 2)]) do
    heap[at], at = heap[math.floor(at / 2)], math.floor(at / 2)
  end
  heap[at] = key
end

---@param heap any[]
local function pop(heap)
  local key, at = table.remove(heap), 1
  local count = #heap
  while 2 * at <= count do
    local child = 2 * at < count and before(heap[2 * at + 1], heap[2 * at]) and 2 * at + 1 or 2 * at
    if not before(heap[child], key) then break end
    heap[at], at = heap[child], child
  end
  if count > 0 then heap[at] = key end
end

---Call this for a key that is about to be added in a way that a metatable cannot see.
---@param t any
---@param key any
function traversal.note_key(t, key)
  if sorted[t] and key ~= nil and key == key then push(sorted[t].added, key) end
end

---Gives the table its own metatable back.
---@param t any
function traversal.release(t)
  if not sorted[t] then return end
  debug.setmetatable(t, sorted[t].metatable)
  sorted[t] = nil
end

---Call this as each tick or frame begins, so that nothing done earlier can sway it.
function traversal.release_all()
  if next(searches) == nil then return end
  for t in next, sorted do
    traversal.release(t)
  end
  searches = {}
end

---@param t table
local function start_watching(t)
  local own, watching = debug.getmetatable(t), {}
  for name, value in next, own or {} do
    watching[name] = value
  end
  -- The engine takes a table of the class "state" for plain data.
  watching.__metatable = getmetatable(t) or "state"
  state.pack_metatables[watching] = state.pack_metatables[own]
  local assign = own and rawget(own, "__newindex") or rawset
  function watching.__newindex(_, key, value)
    traversal.note_key(t, key)
    if type(assign) == "function" then return assign(t, key, value) end
    assign[key] = value
  end
  sorted[t] = { keys = order.keys(t), gone = 0, added = {}, metatable = own }
  debug.setmetatable(t, watching)
end

---@param t table
---@param size integer
local function count_search(t, size)
  if size < LARGE then return end
  searches[t] = (searches[t] or 0) + 1
  if searches[t] > SEARCHES_BEFORE_SORTING then start_watching(t) end
end

---@param t table
---@return any key
local function first_key(t)
  local known = sorted[t]
  if not known then
    local first, size = next(t), 0
    for key in next, t do
      size = size + 1
      if size > 1 and before(key, first) then first = key end
    end
    count_search(t, size)
    return first
  end
  local keys, added = known.keys, known.added
  while keys[known.gone + 1] ~= nil and rawget(t, keys[known.gone + 1]) == nil do
    known.gone = known.gone + 1
  end
  while added[1] ~= nil and rawget(t, added[1]) == nil do
    pop(added)
  end
  local first = keys[known.gone + 1]
  if added[1] ~= nil and (first == nil or before(added[1], first)) then return added[1] end
  return first
end

---@param t table
---@return any[] keys sorted; some may have been removed
---@return integer gone how many of the first are known to have been
local function keys_of(t)
  local known = sorted[t]
  if not known then
    local keys = order.keys(t)
    count_search(t, #keys)
    return keys, 0
  end
  if known.added[1] ~= nil then
    known.keys, known.gone, known.added = order.keys(t), 0, {}
  end
  return known.keys, known.gone
end

---@param keys any[]
---@param key any
---@return integer count of the keys that do not come after it
local function count_through(keys, key)
  local low, high = 0, #keys
  while low < high do
    local middle = math.floor((low + high + 1) / 2)
    if before(key, keys[middle]) then
      high = middle - 1
    else
      low = middle
    end
  end
  return low
end

---@param t table
---@param key any
---@return any key
---@return any value
function traversal.next(t, key)
  if key == nil then
    cursors[t], key = nil, first_key(t)
  else
    local cursor = cursors[t]
    if not cursor or not rawequal(cursor.keys[cursor.at], key) then
      local keys, gone = keys_of(t)
      cursor = { keys = keys, at = math.max(gone, count_through(keys, key)) }
      cursors[t] = cursor
    end
    repeat
      cursor.at = cursor.at + 1
      key = cursor.keys[cursor.at]
    until key == nil or rawget(t, key) ~= nil
    if key == nil then cursors[t] = nil end
  end
  if key == nil then return nil end
  return key, rawget(t, key)
end

---@param t table
---@return function iterator
---@return table
function traversal.pairs(t)
  if not sorted[t] then return order.iterate(t, keys_of(t)), t end
  -- A loop that takes one key and breaks must not sort the rest.
  local first, rest = nil, nil
  return function()
    if first == nil then
      first = first_key(t)
      if first == nil then return nil end
      return first, rawget(t, first)
    end
    if not rest then
      local keys = keys_of(t)
      rest = order.iterate(t, keys, count_through(keys, first))
    end
    return rest()
  end,
    t
end

return traversal
