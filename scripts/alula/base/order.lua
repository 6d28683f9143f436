-- A stable order of keys. LuaJIT's own differs from run to run, which would break replays.
local state = require "alula.native.state"
local view_targets = require("alula.base.value_types").view_targets

local order = {}

local RANKS = { number = 1, string = 2, boolean = 3 }
local C_HANDLE, LUA_HANDLE, CREATED, UNORDERED = 4, 5, 6, 7

local serials = setmetatable({}, { __mode = "k" })
local last_serial = 0

---Makes a table of the engine's a handle, ordered after those made before it.
---@generic T
---@param handle T
---@return T
function order.register(handle)
  last_serial = last_serial + 1
  serials[handle] = last_serial
  return handle
end

---@param key any
---@return integer rank
---@return number|string within
local function place(key)
  local rank = RANKS[type(key)]
  if rank == RANKS.boolean then return rank, key and 1 or 0 end
  if rank then return rank, key end
  if serials[key] then return LUA_HANDLE, serials[key] end
  local serial = state.serial(key)
  if serial then return C_HANDLE, serial end
  serial = state.creation(view_targets[key] or key)
  if serial then return CREATED, serial end
  return UNORDERED, ("%p"):format(key)
end

---@param a any
---@param b any
---@return boolean
local function before(a, b)
  local a_rank, a_within = place(a)
  local b_rank, b_within = place(b)
  if a_rank ~= b_rank then return a_rank < b_rank end
  return a_within < b_within
end

---Numbers, then strings, booleans and handles, each ascending; then tables and functions,
---oldest first.
---@generic K
---@param t table<K, any>
---@return K[]
function order.keys(t)
  local keys, count, kind, mixed, listed = {}, 0, nil, false, true
  for key in next, t do
    count = count + 1
    keys[count] = key
    listed = listed and key == count
    kind = kind or type(key)
    mixed = mixed or type(key) ~= kind
  end
  if listed then return keys end
  table.sort(keys, (mixed or (kind ~= "string" and kind ~= "number")) and before or nil)
  return keys
end

order.before = before

---@generic K, V
---@param t table<K, V>
---@return fun(): K, V
---@return table<K, V>
function order.pairs(t)
  return order.iterate(t, order.keys(t), 0), t
end

---Visits those of the keys, after the first few, that the table still holds.
---@generic K, V
---@param t table<K, V>
---@param keys K[]
---@param skipped integer
---@return fun(): K, V
function order.iterate(t, keys, skipped)
  local i = skipped
  return function()
    repeat
      i = i + 1
    until keys[i] == nil or rawget(t, keys[i]) ~= nil
    local key = keys[i]
    if key ~= nil then return key, rawget(t, key) end
    return nil ---@diagnostic disable-line: missing-return-value, return-type-mismatch
  end
end

return order
