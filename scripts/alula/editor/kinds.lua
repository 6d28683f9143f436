-- What the editor makes of a kind's schema: which options there are, what each means, and what a new
-- object starts with.
local check = require "alula.base.check"
local literals = require "alula.source.literals"
local load_order = require "alula.packs.load_order"
local order = require "alula.base.order"

local kinds = {}

---What the name of a vector says about it, where the kind has no `handles`. Any other is a point.
local VECTORS = { size = "size", scale = "size", extent = "size" }
for name in ("axis bend direction force normal offset push velocity"):gmatch("%S+") do
  VECTORS[name] = "offset"
end
local STOCK_MODEL = "assets/models/rock.glb"
local LISTS = { outline = "outline", through = "points", points = "points", route = "points" }

---@param kind alula.Entry
---@return table<string, alula.TypeName>
function kinds.types(kind)
  return check.types_of(kind.value)
end

---@param value any normalized
---@return boolean
function kinds.is_point(value)
  return type(value) == "table" and #value == 3 and type(value[1]) == "number"
end

---@param kind alula.Entry
---@param key string
---@param value any normalized, or nil
---@return alula.Handle?
function kinds.handle_of(kind, key, value)
  local declared = kind.value.handles[key]
  if declared or key == "position" or key:find("colou?r") then return declared end
  local type_name = kinds.types(kind)[key]
  if type_name == "vector" then return VECTORS[key] or "point" end
  if type_name == "points" then return "points" end
  if type_name == "table" then
    return LISTS[key] or type(value) == "table" and kinds.is_point(value[1]) and "points" or nil
  end
end

---@param kind alula.Entry
---@return string? key of its outline
function kinds.outline_of(kind)
  for key in order.pairs(kinds.types(kind)) do
    if kinds.handle_of(kind, key) == "outline" then return key end
  end
end

---Another installed pack's kinds are left out, since a level that used them could not be shared.
---@param code alula.Code
---@param pack alula.Pack
---@return alula.Entry[] kinds by their bare names
function kinds.usable_by(code, pack)
  local usable, registry, list = {}, code:registry("kind"), {}
  load_order.add_required(usable, code.pack_by_id, pack.id)
  for _, name in ipairs(registry.names) do
    list[#list + 1] = usable[name:match("^[^:]*")] and registry.entries[name] or nil
  end
  table.sort(list, function(a, b)
    return a.name:match(":(.*)$") .. " " .. a.name < b.name:match(":(.*)$") .. " " .. b.name
  end)
  return list
end

---@param level alula.EditedLevel
---@param wanted string? the kind that it must be
---@return string[] ids
function kinds.ids_for(level, wanted)
  local ids = {}
  for _, record in ipairs(level:records()) do
    local name = record.kind.name
    local fits = wanted and (name == wanted or name:match(":(.*)$") == wanted)
    if fits or not wanted and record.object.parts.goal then table.insert(ids, record.object.id) end
  end
  return ids
end

---A value to begin with, for an option that has no default.
---@param level alula.EditedLevel
---@param kind alula.Entry
---@param key string
---@param at number[] the object's position
---@return any
function kinds.first_value(level, kind, key, at)
  local schema, type_name, handle = kind.value, kinds.types(kind)[key], kinds.handle_of(kind, key)
  local range = schema.ranges[key] or { 10, 10 }
  local by_handle = {
    point = { at[1], at[2], at[3] - 60 },
    points = { { at[1], at[2], at[3] - 60 }, { at[1] + 30, at[2], at[3] - 120 } },
    outline = { -10, -10, 10, -10, 10, 10, -10, 10 },
    size = { 10, 10, 10 },
  }
  if schema.choices[key] then return schema.choices[key][1] end
  if key == "level" and type_name == "string" then return level.name end
  if key == "model" and type_name == "string" then return STOCK_MODEL end
  if type_name == "id" then return kinds.ids_for(level, schema.kinds[key])[1] end
  if type_name == "number" or type_name == "positive" then
    return math.max(range[1], math.min(10, range[2]))
  end
  local by_type =
    { string = key, strings = key, boolean = false, table = {}, vector = { 0, 10, 0 } }
  return by_handle[handle] or by_type[type_name]
end

---@param level alula.EditedLevel
---@param kind alula.Entry
---@param position alula.Vec3
---@return table options the least that a new object needs
function kinds.new_options(level, kind, position)
  local options = { position = literals.normalize(position) }
  for key in pairs(kind.value.required) do
    if key ~= "position" then
      options[key] = kinds.first_value(level, kind, key, options.position)
    end
  end
  return options
end

return kinds
