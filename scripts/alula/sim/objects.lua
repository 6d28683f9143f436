-- Brings the level's objects into line with what its files place, changing only what differs.
local check = require "alula.base.check"
local definitions = require "alula.script.definitions"
local guard = require "alula.script.guard"
local object = require "alula.sim.object"
local option_blame = require "alula.sim.option_blame"
local order = require "alula.base.order"
local plain = require "alula.base.plain"
local quat = require "alula.quat"
local random = require "alula.script.random"
local snapshot = require "alula.sim.snapshot"
local system = require "alula.native.system"
local vec3 = require "alula.vec3"
local watchdog = require "alula.native.watchdog"

local objects = {}

---What an object was made from.
---@class alula.Record
---@field object alula.Object
---@field kind alula.Entry
---@field placement alula.Entry
---@field shape table the options that `build` was given, less the `on_` functions

---@class alula.Layout
---@field records alula.Record[] in the order of placing
---@field by_id table<string, alula.Record>
---@field by_collider table<userdata, alula.Record>
---@field by_kind table<string, alula.Object[]>
---@field ticking alula.Record[]

---@return alula.Layout
function objects.empty_layout()
  return snapshot.constant { records = {}, by_id = {}, by_collider = {}, by_kind = {}, ticking = {} }
end

---@param kind alula.Entry
---@param placement alula.Entry
---@return table options
---@return table shape
local function read_options(kind, placement)
  local what = "place." .. placement.value.kind
  local options = check.options(placement.value.options, kind.value, what, placement.origin)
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
  watchdog.restart_clock()
  local parts = kind.build and guard.stage(sim.code, scope, kind.build, self.options) or {}
  self.parts =
    snapshot.constant(check.value(parts, "table", "what `build` returns", record.kind.origin))
  local fitted, problem =
    pcall(update_colliders, sim.state.level.world, self, earlier_colliders, moved)
  if not fitted then
    check.fail_at(origin, "%s: %s", self.id, (tostring(problem):gsub("^alula/.-:%d+: ", "")))
  end
  plain.fill(self.state, kind.state, earlier and earlier.kind.value.state)
  if not earlier and kind.start then guard.stage(sim.code, scope, kind.start, self) end
end

---Builds an object, and if that fails, names the option that is to blame.
---@param sim alula.Simulation
---@param record alula.Record
---@param earlier? alula.Record
local function build_or_explain(sim, record, earlier)
  local began = system.processor_time()
  local finished, result = watchdog.call(build, sim, record, earlier)
  if finished then return end
  local failure = guard.original(result)
  -- Finding the option builds it once for each, which a slow kind cannot afford.
  local was_quick = system.processor_time() - began < 1
  local cause = was_quick
    and type(failure.error) == "string"
    and option_blame(sim.code, record, failure.error)
  if cause then
    local message = "%s%s does not work for place.%s: %s"
    local place, rest = failure.error:match("^([^\n]-%.lua:%d+: )(.*)$")
    failure.error =
      message:format(place or "", cause, record.placement.value.kind, rest or failure.error)
  end
  guard.pass_on(failure)
end

---@param sim alula.Simulation
---@return table<string, alula.Entry> kinds by the id of each placement
local function resolve_kinds(sim)
  local kinds, origins = {}, {}
  for _, placement in ipairs(sim.code:index().placements) do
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
---@param record alula.Record
---@param kinds table<string, alula.Entry> by the id of each placement
local function check_references(sim, record, kinds)
  local schema = record.kind.value
  for key, id in order.pairs(record.shape) do
    if (schema.required[key] or schema.optional[key]) == "id" and not kinds[id] then
      local message = "place.%s: %s names '%s', but no object has that id%s"
      local hint = check.suggest(id, order.keys(kinds), true)
      check.fail_at(record.placement.origin, message, record.placement.value.kind, key, id, hint)
    end
    local wanted = schema.kinds[key]
      and kinds[id]
      and definitions.get(sim.code, "kind", schema.kinds[key], record.kind.pack, record.kind.origin)
    if wanted and wanted.name ~= kinds[id].name then
      local message = "place.%s: %s must name a %s, but the kind of '%s' is %s"
      check.fail_at(
        record.placement.origin,
        message,
        record.placement.value.kind,
        key,
        schema.kinds[key],
        id,
        kinds[id].name
      )
    end
  end
end

---@param layout alula.Layout
---@param record alula.Record
local function add_record(layout, record)
  local self = record.object
  table.insert(layout.records, record)
  layout.by_id[self.id] = record
  layout.by_kind[self.kind] = layout.by_kind[self.kind] or {}
  table.insert(layout.by_kind[self.kind], self)
  for _, collider in ipairs(self.colliders) do
    layout.by_collider[collider] = record
  end
  if record.kind.value.tick then table.insert(layout.ticking, record) end
end

---@param sim alula.Simulation
---@param placement alula.Entry
---@param kinds table<string, alula.Entry> by the id of each placement
---@return alula.Record
local function bring_in_line(sim, placement, kinds)
  local level = assert(sim.state.level)
  local id, kind = placement.name, kinds[placement.name]
  local earlier = level.objects[id] and level.layout.by_id[id]
  local record = earlier
  if not earlier or earlier.kind ~= kind or earlier.placement ~= placement then
    level.objects[id] = level.objects[id] or object.new(sim, id, kind.name)
    local options, shape = read_options(kind, placement)
    record = { object = level.objects[id], kind = kind, placement = placement, shape = shape }
    record.object.options = options
    if not earlier or earlier.kind ~= kind or not plain.equal(earlier.shape, record.shape) then
      build_or_explain(sim, record, earlier)
    end
  end
  check_references(sim, record, kinds)
  return record
end

---@param sim alula.Simulation
function objects.reconcile(sim)
  local level = sim.state.level
  if not level then return end
  local kinds, layout = resolve_kinds(sim), objects.empty_layout()
  for id, self in order.pairs(level.objects) do
    if not kinds[id] or kinds[id].name ~= self.kind then
      object.remove(self)
      level.objects[id] = nil
    end
  end
  for _, placement in ipairs(sim.code:index().placements) do
    local kind = kinds[placement.name]
    local finished, result = watchdog.call(bring_in_line, sim, placement, kinds)
    if not finished then
      local failure = guard.original(result)
      failure.replacement = kind.replaces and kind.pack ~= placement.pack and kind or nil
      guard.pass_on(failure)
    end
    add_record(layout, result)
  end
  level.layout = layout
end

return objects
