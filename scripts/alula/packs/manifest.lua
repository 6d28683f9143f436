-- Reads pack.lua.
local check = require "alula.check"
local order = require "alula.script.order"
local sandbox = require "alula.script.sandbox"
local version = require "alula.packs.version"
local watchdog = require "alula.native.watchdog"

local manifest = {}

---@class alula.Range
---@field text string
---@field accepts fun(candidate: alula.Version): boolean

---@class alula.Manifest
---@field id string
---@field version alula.Version
---@field title string
---@field start? string the level to begin in
---@field requires table<string, alula.Range>
---@field optional table<string, alula.Range>
---@field conflicts table<string, alula.Range>
---@field exports table<string, true> by lower-case module name

local FIELDS = {
  id = "string",
  version = "string",
  title = "string",
  description = "string",
  author = "string",
  start = "string",
  requires = "table",
  optional = "table",
  conflicts = "table",
  exports = "strings",
}

---@param given table by id, or a list of ids that accept any version
---@param field string
---@param origin alula.Origin
---@return table<string, alula.Range>
local function read_ranges(given, field, origin)
  local ranges = {}
  for id, text in order.pairs(given) do
    if type(id) == "number" then
      id, text = text, "*"
    end
    check.value(id, "string", "a pack's id in " .. field, origin)
    local accepts = type(text) == "string" and version.range(text)
    if not accepts then
      check.fail_at(origin, '%s.%s must be a range of versions, such as ">=0.1 <2"', field, id)
    end
    ranges[id] = { text = text, accepts = accepts }
  end
  return ranges
end

---@param text string
---@param name string
---@param key string
---@return alula.Origin
local function origin_of(text, name, key)
  local at = text:find("%f[%w_]" .. key:gsub("%p", "%%%0") .. "%s*=") or 1
  return { file = name, line = select(2, text:sub(1, at):gsub("\n", "")) + 1 }
end

---@param text string
---@param name string
---@return alula.Manifest
local function read(text, name)
  local data = sandbox.compile(text, name)()
  if type(data) ~= "table" then
    local example = 'return { id = "my_pack", version = "1.0.0" }'
    check.fail_at(origin_of(text, name, "id"), "it must return a table, as in: %s", example)
  end
  local fields = {}
  for key, value in order.pairs(data) do
    local origin = origin_of(text, name, tostring(key))
    fields[key] = check.options({ [key] = value }, { optional = FIELDS }, "pack.lua", origin)[key]
  end

  local origin = origin_of(text, name, "id")
  local id = check.value(fields.id, "string", "pack.lua: id", origin)
  if not id:find("^[a-z][a-z0-9_-]*$") or #id > 40 or id == "alula" then
    local rule = "up to 40 lower-case letters, digits, _ or -, starting with a letter"
    check.fail_at(origin, "the id '%s' must be %s, and not 'alula'", id, rule)
  end
  origin = origin_of(text, name, "version")
  local number = version.parse(check.value(fields.version, "string", "pack.lua: version", origin))
  if not number then
    check.fail_at(origin, 'the version "%s" must be numbers, such as "1.2.0"', fields.version)
  end

  local result = { id = id, version = number, title = fields.title or id, start = fields.start }
  for _, field in ipairs { "requires", "optional", "conflicts" } do
    result[field] = read_ranges(fields[field] or {}, field, origin_of(text, name, field))
  end
  result.exports = {}
  for _, module in ipairs(fields.exports or {}) do
    result.exports[module:lower()] = true
  end
  return result
end

---@param text string
---@param name string the file, as messages will show it
---@return alula.Manifest?
---@return string? problem
function manifest.parse(text, name)
  sandbox.prepare()
  local finished, result = watchdog.call(read, text, name)
  if finished then return result end
  local message = tostring(result.error)
  if message:find("^[^\n]-%.lua:%d+: ") then return nil, message end
  return nil, ("%s:%d: %s"):format(name, result[1] and result[1].line or 1, message)
end

return manifest
