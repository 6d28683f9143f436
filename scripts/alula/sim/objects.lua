-- Brings the level's objects into line with what its files place, changing only what differs.
local check = require "alula.base.check"
local definitions = require "alula.script.definitions"
local guard = require "alula.script.guard"
local layout = require "alula.sim.layout"
local object = require "alula.sim.object"
local option_blame = require "alula.sim.option_blame"
local order = require "alula.base.order"
local placements = require "alula.sim.placements"
local plain = require "alula.base.plain"
local quat = require "alula.quat"
local random = require "alula.script.random"
local snapshot = require "alula.sim.snapshot"
local system = require "alula.native.system"
local vec3 = require "alula.vec3"
local watchdog = require "alula.native.watchdog"

local objects = {}

local MOST_SPAWNED = 20000

---@param placement alula.Entry
---@return string call as the script wrote it
local function call_of(placement)
  return (placement.is_spawned and 'level.spawn "%s"' or "place.%s"):format(placement.value.kind)
end

---@param kind alula.Entry
---@param placement alula.Entry
---@return table options
---@return table shape
local function read_options(kind, placement)
  local options =
    check.options(placement.value.options, kind.value, call_of(placement), placement.origin)
  options.position = options.position or vec3()
  options.rotation = options.rotation or quat.angles(options.yaw or 0, options.pitch, options.roll)
  local shape = {}
  for key, value in pairs(options) do
    if not key:find("^on_") then shape[key] = value end
  end
  return snapshot.constant(options), shape
end

---@param a table
---@param b table
---@return boolean
local function same_keys(a, b)
  return plain.equal(order.keys(a), order.keys(b)) and a.shape == b.shape
end

---Leaves alone a collider that has not changed, and keeps the handle of one that has where it can.
---@param world alula.World
---@param self alula.Object
---@param earlier table[]
---@param moved boolean
local function update_colliders(world, self, earlier, moved)
  local parts, colliders = self.parts.colliders or {}, self.colliders
  if parts.shape then error('colliders must be a list, as in { { shape = "box" } }', 0) end
  for i = 1, math.max(#parts, #earlier) do
    local part, collider = parts[i], colliders[i]
    if moved or not plain.equal(part, earlier[i]) then
      local options = part and object.pose_of_part(self, part)
      for key, value in pairs(part or {}) do
        if options[key] == nil then options[key] = value end
      end
      local present = collider and not collider.removed
      if part and present and same_keys(part, earlier[i]) then
        collider:set(options)
      else
        if present then collider:remove() end
        colliders[i] = part and world:add(options)
      end
    end
  end
  rawset(self, "collider", colliders[1])
end

---@param sim alula.Simulation
---@param record alula.Record
---@param earlier? alula.Record
local function build(sim, record, earlier)
  local self, kind, origin = record.object, record.kind.value, record.placement.origin
  local scope = { stream = random.stream(self.id), origin = origin }
  local moved = not earlier
    or earlier.shape.position ~= record.shape.position
    or earlier.shape.rotation ~= record.shape.rotation
  if moved then
    self.position, self.rotation = vec3(self.options.position), quat(self.options.rotation)
  end
  local earlier_colliders = self.parts.colliders or {}
  local parts = kind.build and guard.stage(sim.code, scope, kind.build, self.options) or {}
  self.parts =
    snapshot.constant(check.value(parts, "table", "what `build` returns", record.kind.origin))
  local fitted, problem =
    pcall(update_colliders, sim.state.level.world, self, earlier_colliders, moved)
  if not fitted then
    check.fail_at(origin, "%s: %s", self.id, (tostring(problem):gsub("^alula/.-:%d+: ", "")))
  end
  plain.fill(self.state, kind.state, earlier and earlier.kind.value.state, plain.clone)
  if not earlier and kind.start then guard.stage(sim.code, scope, kind.start, self) end
end

---Builds an object, and if that fails, names the option that is to blame.
---@param sim alula.Simulation
---@param record alula.Record
---@param earlier? alula.Record
local function build_or_explain(sim, record, earlier)
  local began = system.processor_time()
  local finished, failure = guard.try(build, sim, record, earlier)
  if finished then return end
  -- Finding the option builds it once for each, which a slow kind cannot afford.
  local was_quick = system.processor_time() - began < 1 and not record.object.removed
  local cause = was_quick
    and type(failure.error) == "string"
    and option_blame(sim.code, record, failure.error)
  if cause then
    local message = "%s%s does not work for %s: %s"
    local place, rest = failure.error:match("^([^\n]-%.lua:%d+: )(.*)$")
    failure.error =
      message:format(place or "", cause, call_of(record.placement), rest or failure.error)
  end
  guard.pass_on(failure)
end

---@param sim alula.Simulation
---@param placed alula.Entry[]
---@return table<string, alula.Entry> kinds by the id of each placement
local function resolve_kinds(sim, placed)
  local kinds, origins = {}, {}
  for _, placement in ipairs(placed) do
    local id, first = placement.name, origins[placement.name]
    if first then
      local message = "'%s' is already placed at %s:%d; give one of them another id"
      check.fail_at(placement.origin, message, id, first.file, first.line)
    end
    origins[id] = placement.origin
    kinds[id] =
      definitions.get(sim.code, "kind", placement.value.kind, placement.pack, placement.origin)
  end
  return kinds
end

---@param sim alula.Simulation
---@param record {kind: alula.Entry, placement: alula.Entry, shape: table}
---@param kind_of fun(id: string): string? the full name of an object's kind
---@param ids table<string, any>
local function check_references(sim, record, kind_of, ids)
  local schema = record.kind.value
  for key, id in order.pairs(record.shape) do
    if (schema.required[key] or schema.optional[key]) == "id" and not kind_of(id) then
      local message = "%s: %s names '%s', but no object has that id%s"
      local hint = check.suggest(id, order.keys(ids), true)
      check.fail_at(record.placement.origin, message, call_of(record.placement), key, id, hint)
    end
    local wanted = schema.kinds[key]
      and kind_of(id)
      and definitions.get(sim.code, "kind", schema.kinds[key], record.kind.pack, record.kind.origin)
    if wanted and wanted.name ~= kind_of(id) then
      local message = "%s: %s must name a %s, but the kind of '%s' is %s"
      check.fail_at(
        record.placement.origin,
        message,
        call_of(record.placement),
        key,
        schema.kinds[key],
        id,
        kind_of(id)
      )
    end
  end
end

---Makes the object if it is new, and builds it if its kind or its options have changed.
---@param sim alula.Simulation
---@param placement alula.Entry
---@param kind alula.Entry
---@return alula.Record
local function bring_in_line(sim, placement, kind)
  local level, id = assert(sim.state.level), placement.name
  ---@type alula.Record?
  local earlier = level.objects[id] and level.layout.by_id[id]
  if earlier and earlier.kind == kind and earlier.placement == placement then return earlier end
  local options, shape = read_options(kind, placement)
  local is_built = earlier and earlier.kind == kind and plain.equal(earlier.shape, shape)
  -- The editor shows the level as it would start, so there an object keeps no state through a change.
  if earlier and not is_built and sim.host.is_editing then
    object.remove(earlier.object, level)
    earlier = nil
  end
  local self = level.objects[id] or object.new(sim, placement, kind.name)
  local record = { object = self, kind = kind, placement = placement, shape = shape }
  self.options = options
  if not is_built then build_or_explain(sim, record, earlier) end
  return snapshot.constant(record)
end

---@param sim alula.Simulation
---@param placement alula.Entry
---@param kinds table<string, alula.Entry> by the id of each placement
---@return alula.Record
local function place(sim, placement, kinds)
  watchdog.restart_clock()
  local record = bring_in_line(sim, placement, kinds[placement.name])
  check_references(sim, record, function(id)
    return kinds[id] and kinds[id].name
  end, kinds)
  return record
end

---@param sim alula.Simulation
---@param record alula.Record of a spawned object
---@return alula.Entry? kind nil if it is gone, or no longer takes the object's options
local function kind_after_reload(sim, record)
  local kind = definitions.find(sim.code, "kind", record.kind.name)
  if kind == record.kind or kind and pcall(read_options, kind, record.placement) then
    return kind
  end
end

---@param sim alula.Simulation
---@param kinds table<string, alula.Entry> by the id of each placement
local function remove_leftovers(sim, kinds)
  local level = assert(sim.state.level)
  for _, record in ipairs(layout.records(level)) do
    local placed = not level.removed[record.object.id] and kinds[record.object.id]
    local stays = placed and placed.name == record.kind.name
    if record.placement.is_spawned then
      stays = not placed and kind_after_reload(sim, record) ~= nil
    end
    if not stays then object.remove(record.object, level) end
  end
  for id in pairs(level.removed) do
    if not kinds[id] then level.removed[id] = nil end
  end
end

---@param sim alula.Simulation
function objects.reconcile(sim)
  local level = sim.state.level
  if not level then return end
  local placed, strays = placements.of(sim.code)
  for _, stray in ipairs(strays) do
    sim.host:warn(
      assert(stray.origin),
      ("no object has the id '%s', so this line does nothing"):format(stray.name)
    )
  end
  local kinds, records = resolve_kinds(sim, placed), {}
  remove_leftovers(sim, kinds)
  for _, placement in ipairs(placed) do
    local kind = kinds[placement.name]
    if not level.removed[placement.name] then
      local finished, result = guard.try(place, sim, placement, kinds)
      if not finished then
        result.replacement = kind.replaces and kind.pack ~= placement.pack and kind or nil
        guard.pass_on(result)
      end
      table.insert(records, result)
    end
  end
  -- These include whatever a kind's `start` has just spawned.
  for _, record in ipairs(layout.records(level)) do
    if record.placement.is_spawned and not record.object.removed then
      watchdog.restart_clock()
      local kind = definitions.get(sim.code, "kind", record.kind.name)
      table.insert(records, bring_in_line(sim, record.placement, kind))
    end
  end
  level.layout = layout.new(records)
end

---Shows an object with other options, until the level's file next runs. The editor does this in every
---frame of a drag.
---@param sim alula.Simulation
---@param id string
---@param options table
---@return boolean shown false if the kind refuses them; the object is then as it was
function objects.preview(sim, id, options)
  local level = assert(sim.state.level)
  local earlier, arranged = level.layout.by_id[id], layout.without_gaps(level.layout)
  local shown, record =
    guard.try(bring_in_line, sim, placements.with_options(earlier.placement, options), earlier.kind)
  if not shown then
    if level.objects[id] == earlier.object then return false end
    if level.objects[id] then object.remove(level.objects[id], level) end
    record = bring_in_line(sim, earlier.placement, earlier.kind)
  end
  layout.replace(arranged, earlier, record)
  return shown
end

---@param sim alula.Simulation
---@param placement alula.Entry
---@param kind alula.Entry
---@return alula.Record
local function build_spawned(sim, placement, kind)
  local live = assert(sim.state.level).objects
  local _, shape = read_options(kind, placement)
  check_references(sim, { kind = kind, placement = placement, shape = shape }, function(id)
    return live[id] and live[id].kind
  end, live)
  return bring_in_line(sim, placement, kind)
end

---@param sim alula.Simulation
---@param pack alula.Pack the one that asks
---@param name string of the kind
---@param options table
---@return alula.Object
function objects.spawn(sim, pack, name, options)
  local level = sim.state.level or check.fail("level.spawn: no level is running")
  local kind = definitions.get(sim.code, "kind", name, pack)
  if level.spawned >= MOST_SPAWNED then
    check.fail("level.spawn: there are already %d spawned objects", MOST_SPAWNED)
  end
  level.last_spawn = level.last_spawn + 1
  local id = options.id == nil and ("%s #%d"):format(name, level.last_spawn)
    or check.value(options.id, "string", "level.spawn: id")
  if level.objects[id] then check.fail("level.spawn: there is already an object '%s'", id) end
  local placement = { type = "placement", name = id, pack = pack, is_spawned = true }
  placement.origin, placement.value = check.caller(), { kind = name, options = options }
  local finished, result = guard.try(build_spawned, sim, placement, kind)
  if not finished then
    if level.objects[id] then object.remove(level.objects[id], level) end
    guard.pass_on(result)
  end
  if not result.object.removed then layout.add(level.layout, result) end
  return result.object
end

return objects
