-- game.define: checks a definition against its registry.
local bindings = require "alula.input.bindings"
local check = require "alula.base.check"
local definitions = require "alula.script.definitions"
local flock = require "alula.flock"
local guard = require "alula.script.guard"
local order = require "alula.base.order"
local plain = require "alula.base.plain"
local schemas = require "alula.api.schemas"
local state_tables = require "alula.sim.state_tables"
local themes = require "alula.ui.themes"

local registries = {}

local KIND = {
  options = {
    options = {},
    required = {},
    optional = {},
    choices = {},
    ranges = {},
    kinds = {},
    handles = {},
    state = {},
  },
  optional = {
    build = "function",
    start = "function",
    tick = "function",
    draw = "function",
    enter = "function",
    leave = "function",
    hit = "function",
  },
}

local HANDLES = { "point", "points", "offset", "size", "outline", "none" }

local OPTIONS_OF_EVERY_KIND = {
  id = "string",
  position = "vector",
  rotation = "rotation",
  yaw = "number",
  pitch = "number",
  roll = "number",
  on_enter = "function",
  on_leave = "function",
  on_hit = "function",
}

local WORLD_EXTENT = 8192

---Flocks call these from C. Guarding each call keeps one pack's mistake from stopping another's flock.
---@param fn function
---@param what string
---@param sim alula.Simulation
---@return function
local function guarded_offset(fn, what, sim)
  local origin = check.caller()
  ---@param ... number
  ---@return number, number, number
  local function checked(...)
    local x, y, z = fn(...)
    local numbers = type(x) == "number" and type(y) == "number" and type(z) == "number"
    if not (numbers and x * x + y * y + z * z <= WORLD_EXTENT * WORLD_EXTENT) then
      check.fail_at(origin, "%s must return three numbers of metres, not %s, %s, %s", what, x, y, z)
    end
    return x, y, z
  end
  return function(...)
    local _, x, y, z = guard.call(sim.code, checked, ...)
    return x or 0, y or 0, z or 0
  end
end

---@type table<string, fun(value: any, what: string, sim: alula.Simulation): any>
local BUILT_IN = {
  action = bindings.read,
  motion = function(value, what, sim)
    if type(value) == "function" then return guarded_offset(value, what, sim) end
    flock.new():motion("trial", value)
    return plain.copy(value)
  end,
  formation = function(value, what, sim)
    return guarded_offset(check.value(value, "function", what), what, sim)
  end,
  kind = function(value, what)
    local kind = plain.copy(check.options(value, KIND, what))
    schemas.verify(kind, what)
    for key, name in order.pairs(kind.kinds) do
      check.value(name, "string", ("%s: kinds.%s"):format(what, key))
    end
    for key, handle in order.pairs(kind.handles) do
      check.options(
        { [key] = handle },
        { optional = { [key] = "string" }, choices = { [key] = HANDLES } },
        what .. ": handles"
      )
    end
    state_tables.check_plain(kind.state, what .. ": state", true)
    for key, name in pairs(OPTIONS_OF_EVERY_KIND) do
      kind.optional[key] = name
    end
    return kind
  end,
  registry = schemas.read,
  theme = themes.read,
}

---@param sim alula.Simulation
---@param pack alula.Pack
---@param registry string
---@return string name
---@return alula.Schema? schema for a registry that a pack declared
function registries.resolve(sim, pack, registry)
  check.value(registry, "string", "the name of a registry")
  if BUILT_IN[registry] then return registry end
  local declared = definitions.find(sim.code, "registry", registry, pack)
  if declared then return declared.name, declared.value end
  local names = order.keys(BUILT_IN)
  for _, name in ipairs(definitions.bare_names(sim.code, "registry")) do
    table.insert(names, name)
  end
  local message = "there is no registry '%s'%s; there are %s. Declare a new one with %s"
  local example = ('game.define("registry", %q, {})'):format(registry)
  return check.fail(
    message,
    registry,
    check.suggest(registry, names),
    table.concat(names, ", "),
    example
  )
end

---@param sim alula.Simulation
---@param pack alula.Pack
---@param registry string
---@param name string
---@param value any
function registries.define(sim, pack, registry, name, value)
  local resolved, schema = registries.resolve(sim, pack, registry)
  local what = ("the %s '%s'"):format(registry, name)
  if not schema then
    value = BUILT_IN[resolved](value, what, sim)
  elseif next(schema) then
    value = check.options(value, schema, what)
  else
    check.value(value, "any", what)
  end
  local full_name = definitions.qualify(pack, name)
  definitions.declare(sim.code, pack, "game.define", {
    type = "definition",
    registry = resolved,
    name = full_name,
    value = value,
    replaces = full_name:match("^[^:]*") ~= pack.id,
  })
end

return registries
