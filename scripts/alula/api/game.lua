-- alula.game, as one pack sees it. scripts/types/game.lua describes each function.
local Seats = require "alula.input.seats"
local check = require "alula.base.check"
local definitions = require "alula.script.definitions"
local digest = require "alula.sim.digest"
local events = require "alula.sim.events"
local guard = require "alula.script.guard"
local new_hook = require "alula.api.hooks"
local plain = require "alula.base.plain"
local plain_text = require "alula.base.plain_text"
local preferences = require "alula.saves.preferences"
local properties = require "alula.api.properties"
local registries = require "alula.api.registries"
local schemas = require "alula.api.schemas"
local state_tables = require "alula.sim.state_tables"
local storage = require "alula.sim.storage"
local timers = require "alula.sim.timers"
local tuning = require "alula.sim.tuning"
local view = require "alula.base.view"

local MOST_SENT = 1000

local TUNABLE = {
  optional = {
    min = "number",
    max = "number",
    choices = "strings",
    unit = "string",
    about = "string",
  },
}
local SETTING = {
  options = { tab = "game" },
  optional = {
    min = "number",
    max = "number",
    step = "number",
    unit = "string",
    choices = "strings",
  },
}
local TABS = { default = "game", choices = { "game", "controls", "picture", "sound" } }
local MENUS = { default = "settings", choices = { "settings", "packs", "editor" } }
local CHANGE = { optional = { set = "any", add = "number", times = "number" } }

---@param name any
---@param what string
---@return string
local function check_name(name, what)
  check.value(name, "string", what .. ": the name")
  if not name:find("^[^:]+:?[^:]*$") or name:find(":$") then
    check.fail("%s: '%s' must be a name, or PACK:NAME", what, name)
  end
  return name
end

---@param pack alula.Pack
---@param name any
---@param what string
---@return string full_name
local function own_name(pack, name, what)
  local full_name = definitions.qualify(pack, check_name(name, what))
  if full_name:match("^[^:]*") ~= pack.id then
    check.fail("%s: '%s' is another pack's name; %s can use only its own here", what, name, pack.id)
  end
  return full_name
end

---@param game table
---@param sim alula.Simulation
---@param pack alula.Pack
local function add_events(game, sim, pack)
  function game.on(event, handler)
    check_name(event, "game.on")
    definitions.declare(sim.code, pack, "game.on", {
      type = "handler",
      name = events.BUILT_IN[event] and event or definitions.qualify(pack, event),
      value = check.value(handler, "function", "game.on: the handler"),
    })
  end

  ---@param event any
  ---@param what string
  ---@return string
  local function check_sendable(event, what)
    sim:check_not_drawing(what)
    if events.BUILT_IN[event] then check.fail("%s: only the engine sends '%s'", what, event) end
    return own_name(pack, event, what)
  end

  function game.emit(event, data)
    events.emit(sim, check_sendable(event, "game.emit"), data)
  end

  function game.send(event, data)
    if not sim.drawing then
      check.fail("game.send is for draw handlers; in a tick, use game.emit")
    end
    local sent = { name = own_name(pack, event, "game.send"), data = plain.copy(data) }
    local _, problem = plain_text.write(sent.data, "game.send: the data")
    if problem then check.fail("%s", problem) end
    if #(sim.host.outbox or {}) >= MOST_SENT then
      check.fail("game.send: %d events are already waiting", MOST_SENT)
    end
    sim.host:send(sent)
  end

  function game.after(seconds, event, data)
    check.value(seconds, "number", "game.after: seconds")
    event = check_sendable(event, "game.after")
    data = plain.copy(data)
    state_tables.check_plain({ data = data }, "game.after: the timer")
    return events.after(sim, seconds, event, data)
  end

  function game.cancel(timer)
    sim:check_not_drawing("game.cancel")
    check.value(timer, "number", "game.cancel: the timer")
    local waiting = sim.state.timers.by_id[timer]
    if waiting and waiting.event:match("^[^:]*") == pack.id then
      timers.remove(sim.state.timers, waiting)
    end
  end

  function game.try(fn, ...)
    return guard.call(sim.code, check.value(fn, "function", "game.try: the function"), ...)
  end
end

---@param options table
---@return table options with each tunable replaced by its value
local function values_of(options)
  local values = {}
  for key, option in pairs(view.target(options)) do
    values[key] = option
    if getmetatable(option) == "a tunable" then values[key] = option.value end
  end
  return values
end

---@param game table
---@param sim alula.Simulation
---@param pack alula.Pack
local function add_tuning(game, sim, pack)
  ---@param what string
  ---@param name any
  ---@param default any
  ---@param tunable table
  ---@return alula.Tunable
  local function declare(what, name, default, tunable)
    local full_name = own_name(pack, name, what)
    local kind = type(default)
    kind = (kind == "boolean" or kind == "string") and kind or "number"
    tunable.default =
      check.value(default, kind --[[@as alula.TypeName]], full_name .. ": the default")
    local wanted = preferences.check(tunable, default)
    if wanted then check.fail("%s: the default must be %s, not %s", full_name, wanted, default) end
    local entry = { type = "definition", registry = "tunable", name = full_name, value = tunable }
    definitions.declare(sim.code, pack, what, entry)
    return properties({ name = full_name }, "a tunable", {
      value = function()
        return sim.tuned[full_name] or tuning.value(sim, full_name)
      end,
    })
  end

  function game.tunable(name, default, options)
    return declare("game.tunable", name, default, check.options(options, TUNABLE, "game.tunable"))
  end

  function game.setting(name, default, options)
    local setting = check.options(options, SETTING, "game.setting")
    local tabs = preferences.check(TABS, setting.tab)
    if tabs then check.fail("game.setting: tab must be %s", tabs) end
    if
      type(default) == "number" and not (setting.min and setting.max and (setting.step or 1) > 0)
    then
      check.fail("game.setting: a number needs a min and a max, and any step must be above 0")
    elseif type(default) == "string" and not setting.choices then
      check.fail("game.setting: a string needs a list of choices")
    end
    return declare("game.setting", name, default, setting)
  end

  function game.adjusters(id)
    return tuning.adjusters(sim, check.value(id, "string", "game.adjusters: the pack's id"))
  end

  function game.tuned(compute, options)
    check.value(compute, "function", "game.tuned: the function")
    options = check.value(options or {}, "table", "game.tuned: the options")
    local computed_for, value
    local function compute_now()
      return compute(values_of(options))
    end
    return properties({}, "a tuned value", {
      value = function()
        if computed_for ~= sim.tuned then
          value = tuning.compute(sim, compute_now)
          computed_for = sim.tuned
        end
        return value
      end,
    })
  end

  function game.adjust(name, options)
    local change = check.options(options, CHANGE, "game.adjust")
    if not next(change) then check.fail("game.adjust needs `set`, `add` or `times`") end
    change.target = definitions.qualify(pack, check_name(name, "game.adjust"))
    return tuning.adjust(sim, pack, change)
  end
end

---@param game table
---@param sim alula.Simulation
---@param pack alula.Pack
local function add_registries_and_hooks(game, sim, pack)
  function game.define(registry, name, value)
    registries.define(sim, pack, registry, check_name(name, "game.define"), value)
  end

  function game.lookup(registry, name)
    local entry = definitions.get(sim.code, (registries.resolve(sim, pack, registry)), name, pack)
    if entry.pack == pack then return entry.value, entry.name end
    return view.of(entry.value), entry.name
  end

  function game.names(registry)
    return plain.copy(sim.code:registry((registries.resolve(sim, pack, registry))).names)
  end

  function game.hook(name, base, returns)
    local full_name = own_name(pack, name, "game.hook")
    check.value(base, "function", "game.hook: the function")
    definitions.declare(
      sim.code,
      pack,
      "game.hook",
      { type = "definition", registry = "hook", name = full_name }
    )
    return new_hook(sim.code, full_name, base, returns)
  end

  function game.wrap(name, wrapper)
    definitions.declare(sim.code, pack, "game.wrap", {
      type = "wrap",
      name = definitions.qualify(pack, check_name(name, "game.wrap")),
      value = check.value(wrapper, "function", "game.wrap: the function"),
    })
  end

  function game.has(id)
    return sim.code.pack_by_id[check.value(id, "string", "game.has: the pack's id")] ~= nil
  end
end

---@param sim alula.Simulation
---@param source any
---@return alula.Origin? origin where the function, or the object's kind, is defined
local function origin_of(sim, source)
  if type(source) == "function" then
    local written = debug.getinfo(source, "S")
    return { file = written.source:sub(2), line = written.linedefined }
  end
  check.value(source, "object", "game.accept: the source, unless it is a function,")
  return definitions.get(sim.code, "kind", source.kind).origin
end

---@param game table
---@param sim alula.Simulation
local function add_checks(game, sim)
  function game.checker(wanted, what)
    return schemas.checker(wanted, check.value(what, "string", "game.checker: the name"))
  end

  function game.accept(checker, value, source)
    check.value(checker, "function", "game.accept: the checker")
    if value == nil then return nil end
    local culprit = type(source) == "function" and source or nil
    return (select(2, schemas.accept(sim.code, checker, value, origin_of(sim, source), culprit)))
  end
end

---@param game table
---@param sim alula.Simulation
---@param pack alula.Pack
local function add_storage(game, sim, pack)
  function game.save()
    sim:check_not_drawing("game.save")
    local fault = storage.save(sim, pack)
    if fault then check.fail("%s; the earlier save stands", fault) end
  end

  function game.migrate(version, migrate)
    if not sim.code.loading then check.fail("game.migrate belongs at the top level of a file") end
    check.value(version, "string", "game.migrate: the version")
    storage.migrate(
      sim,
      pack,
      version,
      check.value(migrate, "function", "game.migrate: the function")
    )
  end
end

---@param sim alula.Simulation
---@param pack alula.Pack
---@return table
return function(sim, pack)
  local game = { id = pack.id }
  add_events(game, sim, pack)
  add_tuning(game, sim, pack)
  add_registries_and_hooks(game, sim, pack)
  add_checks(game, sim)
  add_storage(game, sim, pack)

  function game.state(name, defaults)
    check.value(name, "string", "game.state: the name")
    defaults = check.value(defaults or {}, "table", "game.state: the defaults")
    return state_tables.declare(sim, pack, name, defaults)
  end

  function game.level_state(name, defaults)
    check.value(name, "string", "game.level_state: the name")
    defaults = check.value(defaults or {}, "table", "game.level_state: the defaults")
    return state_tables.declare(sim, pack, name, defaults, true)
  end

  function game.split(views)
    sim:check_not_drawing("game.split")
    sim.state.views = check.whole(views, 1, Seats.MOST, "game.split: the number of views")
  end

  function game.hash()
    return digest.hash(sim)
  end

  function game.set_player(body, number)
    sim:check_not_drawing("game.set_player")
    if body ~= nil and getmetatable(body) ~= "body" then
      check.fail("game.set_player needs a body, or nil")
    end
    sim.state.players[check.whole(number or 1, 1, Seats.MOST, "game.set_player: the number")] = body
  end

  function game.open(menu)
    sim:check_drawing("game.open")
    local menus = preferences.check(MENUS, menu)
    if menus then check.fail("game.open: the menu must be %s", menus) end
    sim.host.menu_wanted = menu
  end

  function game.today()
    sim:check_drawing("game.today")
    return os.date("!%Y-%m-%d")
  end

  function game.quit()
    sim.state.quitting = true
  end

  return properties(game, "alula.game", {
    storage = function()
      return sim.state.stored[pack.id].storage
    end,
    designing = function()
      return sim.state.overrides["alula:designing"] == true
    end,
    view = function()
      return sim.host.viewer
    end,
    ticks = function()
      return sim.state.ticks
    end,
    time = function()
      return sim.state.ticks / events.TICKS_PER_SECOND
    end,
  })
end
