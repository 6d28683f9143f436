-- Reads pack.lua.
local check = require "alula.base.check"
local order = require "alula.base.order"
local printable = require "alula.base.printable"
local sandbox = require "alula.sandbox.environment"
local system = require "alula.native.system"
local version = require "alula.base.version"

local manifest = {}

---@class alula.Range
---@field text string
---@field accepts fun(candidate: alula.Version): boolean

---@class alula.Manifest
---@field id string
---@field version alula.Version
---@field title string
---@field description? string
---@field author? string
---@field game boolean it is a game of its own, and not an addition to one
---@field icon? string the path of a game's picture
---@field start? string the level to begin in
---@field title_screen? string a level that a player sees in its place
---@field requires table<string, alula.Range> less the runtime
---@field optional table<string, alula.Range>
---@field conflicts table<string, alula.Range>
---@field exports table<string, true> by lower-case module name

local LONGEST_TEXT, LONGEST_LINE, LONGEST_DESCRIPTION = 65536, 60, 600
local EXAMPLE = 'return { id = "my_pack", version = "1.0.0" }'

---Each checks a field's value, and gives its standard form.
---@alias alula.FieldReader fun(value: any, field: string, origin: alula.Origin): any

---@param id any
---@param what string
---@param origin alula.Origin
---@return string
local function check_id(id, what, origin)
  check.value(id, "string", "pack.lua: " .. what, origin)
  if not id:find("^[a-z][a-z0-9_-]*$") or #id > 40 then
    local rule = "up to 40 lower-case letters, digits, _ or -, starting with a letter"
    check.fail_at(origin, "the id '%s' must be %s", printable.line(id, LONGEST_LINE), rule)
  end
  return id
end

---@type alula.FieldReader
local function read_ranges(given, field, origin)
  local ranges = {}
  if type(given) == "string" then given = { given } end
  for id, text in order.pairs(check.value(given or {}, "table", "pack.lua: " .. field, origin)) do
    if type(id) == "number" then
      id, text = text, "*"
    end
    check_id(id, "a pack's id in " .. field, origin)
    local accepts = type(text) == "string" and #text <= LONGEST_LINE and version.range(text)
    if not accepts then
      check.fail_at(origin, '%s.%s must be a range of versions, such as ">=0.1 <2"', field, id)
    end
    if id == "alula" and field ~= "requires" then
      check.fail_at(origin, "name the versions of alula in `requires`, not in `%s`", field)
    end
    ranges[id] = { text = printable.line(text), accepts = accepts }
  end
  return ranges
end

---@type alula.FieldReader
local function read_text(text, field, origin)
  if text == nil then return end
  check.value(text, "string", "pack.lua: " .. field, origin)
  text = printable.line(text, field == "description" and LONGEST_DESCRIPTION or LONGEST_LINE)
  return text ~= "" and text or nil
end

---@type table<string, alula.FieldReader>
local FIELDS = {
  title = read_text,
  description = read_text,
  author = read_text,
  requires = read_ranges,
  optional = read_ranges,
  conflicts = read_ranges,
  id = function(id, _, origin)
    if id == "alula" then check.fail_at(origin, "the id 'alula' is the runtime's own") end
    return check_id(id, "id", origin)
  end,
  version = function(text, _, origin)
    local number = version.parse(check.value(text, "string", "pack.lua: version", origin))
    local message = 'the version "%s" must be numbers, such as "1.2.0"'
    return number or check.fail_at(origin, message, printable.line(text, LONGEST_LINE))
  end,
  game = function(is_game, _, origin)
    return is_game ~= nil and check.value(is_game, "boolean", "pack.lua: game", origin)
  end,
  icon = function(path, _, origin)
    if path ~= nil then return check.value(path, "string", "pack.lua: icon", origin) end
  end,
  start = function(level, _, origin)
    if level ~= nil then return check.value(level, "string", "pack.lua: start", origin) end
  end,
  title_screen = function(level, _, origin)
    if level ~= nil then return check.value(level, "string", "pack.lua: title_screen", origin) end
  end,
  exports = function(modules, _, origin)
    local exports = {}
    for _, module in ipairs(check.value(modules or {}, "strings", "pack.lua: exports", origin)) do
      exports[module:lower()] = true
    end
    return exports
  end,
}

---The line that sets a field, or else the first.
---@param text string
---@param key string
---@return integer
function manifest.line_of(text, key)
  local at = text:find("%f[%w_]" .. key:sub(1, LONGEST_LINE):gsub("%W", ".") .. "%s*=") or 1
  return select(2, text:sub(1, at):gsub("\n", "")) + 1
end

---Every installed pack's manifest is read, even a disabled one's, so none may run code.
---@param text string
---@param name string
---@return table
local function read_data(text, name)
  local top = { file = name, line = 1 }
  if #text > LONGEST_TEXT then check.fail_at(top, "it is over %d bytes long", LONGEST_TEXT) end
  local finished, data = pcall(sandbox.compile(text, name))
  if finished and type(data) == "table" then return data end
  return check.fail_at(top, "it must return a table, as in: %s", EXAMPLE)
end

---@param requires any as written
---@return string? complaint
local function check_runtime(requires)
  local range = type(requires) == "table" and requires.alula
  local accepts = type(range) == "string" and #range <= LONGEST_LINE and version.range(range)
  if not accepts or accepts(assert(version.parse(system.version))) then return end
  local message = "this pack needs Alula %s, but this is %s; use a version in that range"
  return message:format(range, system.version)
end

---@param text string
---@param name string the file, as messages will show it
---@return alula.Manifest?
---@return string? problems one on each line
---@return alula.Manifest? salvaged the fields that are valid, provided that the id is
function manifest.parse(text, name)
  local is_data, data = pcall(read_data, text, name)
  if not is_data then return nil, printable.line(tostring(data)) end
  local problems = {}
  ---@param key any
  ---@param message string
  local function complain(key, message)
    local line = manifest.line_of(text, tostring(key))
    table.insert(problems, printable.line(("%s:%d: %s"):format(name, line, message)))
  end

  -- A pack for a later runtime may well have fields that this one does not know.
  local unsuited = check_runtime(data.requires)
  if unsuited then
    complain("alula", unsuited)
    return nil, problems[1]
  end
  for key in order.pairs(data) do
    if not FIELDS[key] and #problems < #order.keys(FIELDS) then
      local word = printable.line(type(key) == "table" and "{}" or tostring(key), LONGEST_LINE)
      complain(
        word,
        ("there is no field '%s'%s"):format(word, check.suggest(word, order.keys(FIELDS)))
      )
    end
  end
  local result = {}
  for field, read in order.pairs(FIELDS) do
    local origin = { file = name, line = manifest.line_of(text, field) }
    local finished, value = pcall(read, data[field], field, origin)
    if not finished then table.insert(problems, printable.line(value)) end
    if finished then
      result[field] = value
    elseif field ~= "id" then
      result[field] = read(field == "version" and "0" or nil, field, origin)
    end
  end
  result.title, result.requires.alula = result.title or result.id, nil
  if problems[1] then return nil, table.concat(problems, "\n"), result.id and result end
  return result
end

return manifest
