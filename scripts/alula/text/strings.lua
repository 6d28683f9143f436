-- String tables: each pack's text/LANGUAGE.lua, and the engine's own.
local actions = require "alula.sim.actions"
local labels = require "alula.input.labels"
local definitions = require "alula.script.definitions"
local levels = require "alula.sim.levels"
local order = require "alula.base.order"
local preferences = require "alula.saves.preferences"
local sandbox = require "alula.sandbox.environment"
local watchdog = require "alula.native.watchdog"

local text = {}

local ENGLISH = "en"

---Each string table as it last loaded, by simulation and file.
---@type table<alula.Simulation, table<string, table<string, string>>>
local last_good = setmetatable({}, { __mode = "k" })

---@param source string
---@param name string
---@return table<string, string>
local function read_table(source, name)
  local strings = sandbox.compile(source, name)()
  local example = 'return { greeting = "Hello" }'
  if type(strings) ~= "table" then error(("%s:1: it must be like: %s"):format(name, example), 0) end
  for key, value in order.pairs(strings) do
    if type(key) ~= "string" or type(value) ~= "string" then
      error(("%s:1: '%s' must be a key with a string, as in: %s"):format(name, key, example), 0)
    end
  end
  return strings
end

---A broken table leaves the last good one in use.
---@param sim alula.Simulation
---@param pack alula.Pack
---@param language string
---@return table<string, string>
local function table_of(sim, pack, language)
  local path = pack:find(("text/%s.lua"):format(language))
  local source = path and pack:read(path)
  if not source then return {} end
  local name = pack.id .. "/" .. path
  sim.code.latest_texts[name] = source
  sim.code.problems:clear(function(problem)
    return problem.files[name]
  end)
  local finished, result = watchdog.call(read_table, source, name)
  last_good[sim] = last_good[sim] or {}
  if finished then
    last_good[sim][name] = result
  else
    sim.code.problems:add(sim.code.problems:describe(result))
  end
  return last_good[sim][name] or {}
end

---English lies under the player's language, and later packs over earlier ones.
---@param sim alula.Simulation
---@return table<string, string> strings by full key
function text.strings(sim)
  local language = preferences.get(sim.host.user, "language")
  local cache, cached_as = sim.code.cache, "strings in " .. language
  if cache[cached_as] then return cache[cached_as] end
  local strings = {}
  for key, value in pairs(require "alula.text.en") do
    strings["alula:" .. key] = value
  end
  for _, layer in ipairs { ENGLISH, language ~= ENGLISH and language or nil } do
    for _, pack in ipairs(sim.code.packs) do
      for key, value in pairs(table_of(sim, pack, layer)) do
        strings[definitions.qualify(pack, key)] = value
      end
    end
  end
  cache[cached_as] = strings
  return strings
end

---@param sim alula.Simulation
---@return string[] codes such as "en" and "de"
function text.languages(sim)
  local found = { [ENGLISH] = true }
  for _, pack in ipairs(sim.code.packs) do
    for _, code in ipairs(pack:matching("^text/([^/]+)%.lua$")) do
      found[code] = true
    end
  end
  return order.keys(found)
end

---What a language calls itself: the key `language` in any table of it.
---@param sim alula.Simulation
---@param code string
---@return string
function text.language_name(sim, code)
  local name = code == ENGLISH and "English"
  for _, pack in ipairs(sim.code.packs) do
    name = name or table_of(sim, pack, code).language
  end
  return name or code
end

---Fills in `{name}` from the values, and `{@action}` or `{@-action}` with its control.
---@param sim alula.Simulation
---@param pack? alula.Pack
---@param template string
---@param values? table
---@return string
function text.fill(sim, pack, template, values)
  if not template:find("{", 1, true) then return template end
  return (
    template:gsub("{(@?)(%-?)([%w_:-]+)}", function(at, minus, name)
      if at == "" then return values and values[name] ~= nil and tostring(values[name]) end
      local action = definitions.find(sim.code, "action", name, pack)
      if not action then return end
      return labels.of_action(
        actions.in_use(sim, action, sim.host.viewer),
        sim.host:held_by(sim.host.viewer),
        minus == "" and 1 or -1
      )
    end)
  )
end

---A bare key is the pack's own, else that of a pack it requires, else the first that has it.
---@param sim alula.Simulation
---@param pack alula.Pack
---@param key string
---@return string?
function text.find(sim, pack, key)
  local strings = text.strings(sim)
  local found = strings[key] or strings[pack.id .. ":" .. key]
  if found then return found end
  for _, other in ipairs(sim.code.packs) do
    local theirs = strings[other.id .. ":" .. key]
    if theirs and pack.manifest.requires[other.id] then return theirs end
    found = found or theirs
  end
  return found
end

---@param sim alula.Simulation
---@param key string
---@param values? table
---@return string
function text.engine(sim, key, values)
  return text.fill(sim, nil, text.strings(sim)["alula:" .. key] or key, values)
end

---A pack's own text for a key, or else that of a pack that it requires.
---@param sim alula.Simulation
---@param id string
---@param key string
---@return string?
function text.own(sim, id, key)
  local strings, pack = text.strings(sim), sim.code.pack_by_id[id]
  local found = strings[id .. ":" .. key]
  for required in order.pairs(pack and not found and pack.manifest.requires or {}) do
    found = found or strings[required .. ":" .. key]
  end
  return found
end

---The label of a setting, action or level: its pack's `KIND.NAME`, or else its name as words.
---@param sim alula.Simulation
---@param kind string
---@param full_name string
---@return string
function text.label(sim, kind, full_name)
  local id, name = full_name:match("^([^:]*):(.*)$")
  local key = kind .. "." .. name
  local pack = sim.code.pack_by_id[id]
  -- A mod's "flap" is not its game's, but what the kit declares for a game is that game's.
  local inherits = pack and pack.manifest.game
  return inherits and text.own(sim, id, key)
    or text.strings(sim)[id .. ":" .. key]
    or (name:match("[^.]*$"):gsub("[_/]", " "):gsub("^%l", string.upper))
end

---@param sim alula.Simulation
---@param name string of a level that exists
---@return string title in the player's language
function text.title_of_level(sim, name)
  local title = levels.title_in(sim, assert(levels.find(sim.code.packs, name)))
  if not title then return text.label(sim, "level", name) end
  return text.find(sim, sim.code.pack_by_id[name:match("^[^:]*")], title) or title
end

return text
