-- The level's objects, arranged for ticking, drawing and looking up.
local layout = {}

---What an object was made from. It is replaced, never changed.
---@class alula.Record
---@field object alula.Object
---@field kind alula.Entry
---@field placement alula.Entry
---@field shape table the options that `build` was given, less the `on_` functions

---@class alula.Layout
---@field records alula.Record[] those placed, then those spawned; read them with `layout.records`
---@field ticking alula.Record[]
---@field by_kind table<string, alula.Object[]>
---@field by_id table<string, alula.Record>
---@field by_collider table<userdata, alula.Record>
---@field has_gaps? boolean the three lists still hold objects that have been removed

local NONE = {}

---@param self alula.Layout
---@param record alula.Record
local function add_to_lists(self, record)
  local kind = record.kind.name
  table.insert(self.records, record)
  self.by_kind[kind] = self.by_kind[kind] or {}
  table.insert(self.by_kind[kind], record.object)
  if record.kind.value.tick then table.insert(self.ticking, record) end
end

---@param self alula.Layout
---@param record alula.Record
local function add_to_indexes(self, record)
  local object = record.object
  self.by_id[object.id] = record
  for _, list in ipairs { object.colliders, rawget(object, "attached") } do
    for _, collider in ipairs(list) do
      self.by_collider[collider] = record
    end
  end
end

---@param self alula.Layout
---@param record alula.Record
function layout.add(self, record)
  add_to_lists(self, record)
  add_to_indexes(self, record)
end

---@param records? alula.Record[]
---@return alula.Layout
function layout.new(records)
  local self = { records = {}, ticking = {}, by_kind = {}, by_id = {}, by_collider = {} }
  for _, record in ipairs(records or NONE) do
    if not record.object.removed then layout.add(self, record) end
  end
  return self
end

---@param list any[]
---@param old any
---@param new any
---@return boolean? found
local function swap(list, old, new)
  for i = 1, #list do
    if list[i] == old then
      list[i] = new
      return true
    end
  end
end

---@param self alula.Layout
---@param old alula.Record
---@param new alula.Record of the same kind, which takes its place in the order
function layout.replace(self, old, new)
  if not swap(self.records, old, new) then
    layout.add(self, new)
    return
  end
  swap(self.ticking, old, new)
  swap(self.by_kind[old.kind.name], old.object, new.object)
  add_to_indexes(self, new)
end

---The lists keep the object until they are next read, so that removing many costs one pass.
---@param self alula.Layout
---@param object alula.Object about to be removed
function layout.drop(self, object)
  self.by_id[object.id], self.has_gaps = nil, true
  for _, list in ipairs { object.colliders, rawget(object, "attached") } do
    for _, collider in ipairs(list) do
      self.by_collider[collider] = nil
    end
  end
end

---Makes new lists, since a handler that removes an object may be running from the old ones.
---@param self alula.Layout
---@return alula.Layout self
function layout.without_gaps(self)
  if not self.has_gaps then return self end
  local records = self.records
  self.records, self.ticking, self.by_kind, self.has_gaps = {}, {}, {}, nil
  for _, record in ipairs(records) do
    if not record.object.removed then add_to_lists(self, record) end
  end
  return self
end

---@param level? alula.Level
---@return alula.Record[]
function layout.records(level)
  return level and layout.without_gaps(level.layout).records or NONE
end

return layout
