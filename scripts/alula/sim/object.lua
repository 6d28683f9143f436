-- A placed or spawned object, as scripts hold it.
local check = require "alula.base.check"
local layout = require "alula.sim.layout"
local order = require "alula.base.order"
local quat = require "alula.quat"
local snapshot = require "alula.sim.snapshot"
local vec3 = require "alula.vec3"

local object = {}

---Where a collider of the object's belongs in the world.
---@param self alula.Object
---@param part table a collider's options, in the object's own frame
---@return {position: alula.Vec3, rotation: alula.Quat}
function object.pose_of_part(self, part)
  return {
    position = part.position and self.position + self.rotation:rotate(part.position)
      or self.position,
    rotation = part.rotation and self.rotation * quat(part.rotation) or self.rotation,
  }
end

local MOVE = { optional = { position = "vector", rotation = "rotation" } }

---Objects move in every tick, so the usual case is spared the sorting that check.options does.
---@param to any
---@return {position: alula.Vec3?, rotation: alula.Quat?}
local function read_move(to)
  if type(to) ~= "table" then return check.options(to, MOVE, "object:move") end
  for key, value in next, to do
    if not (MOVE.optional[key] and value) then return check.options(to, MOVE, "object:move") end
  end
  return {
    position = to.position and check.value(to.position, "vector", "object:move: position"),
    rotation = to.rotation and check.value(to.rotation, "rotation", "object:move: rotation"),
  }
end

---@param sim alula.Simulation
---@return table
local function new_metatable(sim)
  local methods = {}

  ---@param self alula.Object
  ---@param to {position: alula.Vector?, rotation: alula.Rotation?}
  function methods.move(self, to)
    sim:check_not_drawing("object:move")
    to = read_move(to)
    local last = rawget(self, "last")
    if not last or last.tick ~= sim.state.ticks then
      rawset(
        self,
        "last",
        { tick = sim.state.ticks, position = self.position, rotation = self.rotation }
      )
    end
    self.position, self.rotation = to.position or self.position, to.rotation or self.rotation
    for i, part in ipairs(self.parts.colliders or {}) do
      self.colliders[i]:set(object.pose_of_part(self, part))
    end
  end

  ---@param self alula.Object
  ---@param alpha number
  ---@return alula.Vec3, alula.Quat
  function methods.pose(self, alpha)
    local last = rawget(self, "last")
    if not last or last.tick ~= sim.state.ticks then return self.position, self.rotation end
    return last.position:lerp(self.position, alpha), last.rotation:lerp(self.rotation, alpha)
  end

  ---@param self alula.Object
  ---@param options alula.ColliderOptions
  ---@return alula.Collider
  function methods.attach(self, options)
    sim:check_not_drawing("object:attach")
    local level = assert(sim.state.level)
    local collider, attached = level.world:add(options), {}
    for _, earlier in ipairs(rawget(self, "attached") or {}) do
      if earlier.removed then
        level.layout.by_collider[earlier] = nil
      else
        table.insert(attached, earlier)
      end
    end
    table.insert(attached, collider)
    rawset(self, "attached", attached)
    level.layout.by_collider[collider] = level.layout.by_id[self.id]
    return collider
  end

  ---@param self alula.Object
  function methods.remove(self)
    sim:check_not_drawing("object:remove")
    if getmetatable(self) ~= "object" then check.fail("write object:remove(), with a colon") end
    if sim.code.loading then check.fail("object:remove belongs in a handler") end
    local level = assert(sim.state.level)
    if not rawget(self, "is_spawned") then level.removed[self.id] = true end
    object.remove(self, level)
  end

  return {
    __metatable = "object",
    __index = function(self, key)
      if self.removed then check.fail("the object '%s' has been removed", self.id) end
      return methods[key]
    end,
    __newindex = function(self, key)
      check.fail("cannot set '%s' on the object '%s'; keep it in object.state", key, self.id)
    end,
    __tostring = function(self)
      return self.id
    end,
  }
end

---@param sim alula.Simulation
---@param placement alula.Entry
---@param kind string
---@return alula.Object
function object.new(sim, placement, kind)
  sim.object_metatable = sim.object_metatable or new_metatable(sim)
  local self = { id = placement.name, kind = kind, removed = false, state = {}, colliders = {} }
  local level = assert(sim.state.level)
  level.objects[self.id], self.is_spawned = self, placement.is_spawned
  if self.is_spawned then level.spawned = level.spawned + 1 end
  self.options, self.parts = snapshot.constant {}, snapshot.constant {}
  self.position, self.rotation = vec3(), quat()
  return order.register(setmetatable(self, sim.object_metatable))
end

---@param self alula.Object
---@param level alula.Level
function object.remove(self, level)
  layout.drop(level.layout, self)
  level.objects[self.id] = nil
  if rawget(self, "is_spawned") then level.spawned = level.spawned - 1 end
  for _, list in ipairs { self.colliders, rawget(self, "attached") } do
    for _, collider in ipairs(list) do
      if not collider.removed then collider:remove() end
    end
  end
  for key in pairs(self) do
    if key ~= "id" then self[key] = nil end
  end
  rawset(self, "removed", true)
end

return object
