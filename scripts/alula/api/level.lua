-- alula.level, as one pack sees it. scripts/types/level.lua describes each function.
local check = require "alula.base.check"
local definitions = require "alula.script.definitions"
local events = require "alula.sim.events"
local guard = require "alula.script.guard"
local layout = require "alula.sim.layout"
local levels = require "alula.sim.levels"
local objects = require "alula.sim.objects"
local place_scene = require "alula.api.scene"
local plain = require "alula.base.plain"
local properties = require "alula.api.properties"
local text = require "alula.text.strings"
local view = require "alula.base.view"

local DESCRIPTION = { required = { title = "string" } }
local RESULT = { required = { value = "number", text = "string" }, options = { keep = false } }
local NONE = {}

---An id never depends on the order of placing, so adding a line to a level changes no other id.
---@param kind string
---@param options table
---@param what string
---@return string
local function id_of(kind, options, what)
  if options.id ~= nil then return check.value(options.id, "string", what .. ": id") end
  if options.position == nil then return kind end
  local at = check.value(options.position, "vector", what .. ": position")
  return ("%s at %.8g, %.8g, %.8g"):format(kind, at.x + 0, at.y + 0, at.z + 0)
end

---@param sim alula.Simulation
---@param pack alula.Pack
---@return table
local function new_placer(sim, pack)
  return setmetatable({}, {
    __metatable = "level.place",
    __index = function(_, kind)
      local what = "place." .. check.value(kind, "string", "the kind to place")
      return function(options)
        options = plain.copy(check.value(options or {}, "table", what .. "'s options"))
        local id = id_of(kind, options, what)
        local entry = { type = "placement", name = id, value = { kind = kind, options = options } }
        entry.top_line = check.top_line()
        definitions.declare(sim.code, pack, what, entry)
        return id
      end
    end,
  })
end

---Tells an object's kind, and then its own `on_` option, that a body met it.
---@param sim alula.Simulation
---@param collider alula.Collider
---@param event "enter"|"leave"|"hit"
---@param ... any
local function notify(sim, collider, event, ...)
  local record = sim.state.level.layout.by_collider[collider]
  if not record then return end
  local of_kind, of_object = record.kind.value[event], record.object.options["on_" .. event]
  if of_kind then guard.call_for(sim.code, record.placement, of_kind, record.object, ...) end
  if of_object and not record.object.removed then
    guard.call(sim.code, of_object, record.object, ...)
  end
end

---@param sim alula.Simulation
---@param pack alula.Pack
---@return table
return function(sim, pack)
  local level = { place = new_placer(sim, pack) }

  ---@param what string
  ---@param id any
  ---@param value table
  local function amend(what, id, value)
    id = check.value(id, "string", what .. ": the id")
    definitions.declare(sim.code, pack, what, { type = "amendment", name = id, value = value })
  end

  function level.change(id, options)
    options = plain.copy(check.value(options, "table", "level.change: the options"))
    if options.id ~= nil then check.fail("level.change cannot change an id") end
    amend("level.change", id, { options = options })
  end

  function level.omit(id)
    amend("level.omit", id, {})
  end

  function level.reorder(ids)
    amend(
      "level.reorder",
      "",
      { ids = plain.copy(check.value(ids, "strings", "level.reorder: the ids")) }
    )
  end

  function level.place_scene(name)
    return place_scene(sim, pack, level.place, name)
  end

  function level.describe(options)
    local value = check.options(options, DESCRIPTION, "level.describe")
    definitions.declare(
      sim.code,
      pack,
      "level.describe",
      { type = "description", name = "", value = value }
    )
  end

  function level.start(name, data)
    sim:check_not_drawing("level.start")
    name = definitions.qualify(pack, check.value(name, "string", "level.start: the name"))
    local _, problem = levels.find(sim.code.packs, name)
    if problem then check.fail("%s", problem) end
    if sim.code.loading then
      check.fail("level.start belongs in a handler; pack.lua names the first level, as `start`")
    end
    sim.state.next_level = { name = name, data = levels.check_data(data, "level.start: the data") }
  end

  function level.restart()
    if not sim.state.level then check.fail("level.restart: no level is running") end
    level.start(sim.state.level.name, sim.state.level.data)
  end

  function level.report(result)
    sim:check_not_drawing("level.report")
    result = check.options(result, RESULT, "level.report")
    if sim.state.level and sim.host.on_result then sim.host.on_result(result) end
  end

  function level.names()
    return levels.names(sim.code.packs)
  end

  function level.title_of(name)
    sim:check_drawing("level.title_of")
    name = definitions.qualify(pack, check.value(name, "string", "level.title_of: the name"))
    local _, problem = levels.find(sim.code.packs, name)
    if problem then check.fail("%s", problem) end
    return text.title_of_level(sim, name)
  end

  function level.spawn(kind, options)
    sim:check_not_drawing("level.spawn")
    if sim.code.loading then
      check.fail("level.spawn belongs in a handler; at the top level of a file, use level.place")
    end
    options = check.value(options == nil and {} or options, "table", "level.spawn: the options")
    return objects.spawn(sim, pack, kind, plain.copy(options))
  end

  function level.find(id)
    check.value(id, "string", "level.find: the id")
    return sim.state.level and sim.state.level.objects[id]
  end

  function level.all(kind)
    if kind == nil then
      local all = {}
      for i, record in ipairs(layout.records(sim.state.level)) do
        all[i] = record.object
      end
      return all
    end
    local name, running = definitions.get(sim.code, "kind", kind, pack).name, sim.state.level
    return plain.copy(running and layout.without_gaps(running.layout).by_kind[name] or NONE)
  end

  function level.owner(collider)
    local record = sim.state.level and sim.state.level.layout.by_collider[collider]
    return record and record.object
  end

  function level.move(body, mode, input, dt)
    if sim.drawing then sim:check_not_drawing("level.move") end
    if getmetatable(body) ~= "body" then
      check.fail("level.move: its first argument must be a body")
    end
    local running = sim.state.level
    local report = body:step(mode, input, dt, running and running.world)
    if body == sim:watched_body() then sim.tracked_mode = mode end
    if not running then return report end
    local entered, exited = report.entered, report.exited
    for i = 1, #entered do
      notify(sim, entered[i], "enter", body, entered[i])
    end
    for i = 1, #exited do
      notify(sim, exited[i], "leave", body, exited[i])
    end
    if report.hit then notify(sim, report.collider, "hit", body, report) end
    return report
  end

  ---@param field string
  ---@return fun(): any
  local function running(field)
    return function()
      return sim.state.level and sim.state.level[field]
    end
  end

  return properties(level, "alula.level", {
    name = running("name"),
    world = running("world"),
    data = function()
      return view.of(sim.state.level and sim.state.level.data or NONE)
    end,
    time = function()
      return sim.state.level and sim.state.level.ticks / events.TICKS_PER_SECOND
    end,
    title = function()
      local description = sim.code:index().description
      return description and description.value.title or level.name
    end,
  })
end
