-- Read-only views of another pack's tables. They are userdata, since only userdata can answer `#`.
local quat = require "alula.quat"
local vec3 = require "alula.vec3"
local targets = require("alula.base.value_types").view_targets

local view = {}

local views = setmetatable({}, { __mode = "kv" })
local prototype = newproxy(true)
local metatable = getmetatable(prototype)

---The table behind a view. Any other value is given back as it is.
---@generic T
---@param value T
---@return T
function view.target(value)
  return targets[value] or value
end

---@param value any
---@return boolean
function view.is(value)
  return targets[value] ~= nil
end

---Tables become views, however deep; vectors are copied; handles and the rest pass as they are.
---@param value any
---@return any
function view.of(value)
  if type(value) ~= "table" then return value end
  local class = getmetatable(value)
  if class == "vec3" then return vec3(value) end
  if class == "quat" then return quat(value) end
  if class == "object" or class == "adjustment" then return value end
  local proxy = views[value]
  if not proxy then
    -- The environment is the view's one strong reference to its table.
    proxy = debug.setfenv(newproxy(prototype), value)
    views[value], targets[proxy] = proxy, value
  end
  return proxy
end

---@param list any
---@return any list that Lua's own library can read
function view.as_list(list)
  if not targets[list] then return list end
  local copy = {}
  for i = 1, #list do
    copy[i] = list[i]
  end
  return copy
end

metatable.__metatable = "read-only table"

function metatable.__index(proxy, key)
  return view.of(targets[proxy][view.target(key)])
end

function metatable.__newindex(_, key)
  error(("cannot set '%s': this table is another pack's, and read-only"):format(key), 2)
end

function metatable.__len(proxy)
  return #targets[proxy]
end

function metatable.__call(proxy, ...)
  return targets[proxy](...)
end

return view
