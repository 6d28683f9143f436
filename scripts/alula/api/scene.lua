-- level.place_scene: a glTF file as a level. docs/scenes.md describes the custom properties.
local check = require "alula.base.check"
local definitions = require "alula.script.definitions"
local model = require "alula.model"
local order = require "alula.base.order"
local registries = require "alula.api.registries"

local SCENERY = {
  options = { collide = true, visible = true, surface = "wall", layer = "default" },
  choices = { surface = { "wall", "slick", "ground" } },
}

---The node's properties, as the options of a schema. Blender writes 0 and 1 for false and true.
---@param node alula.Node
---@param types table<string, alula.TypeName>
---@param wanted fun(key: string, value: any): boolean for those that the schema lacks
---@return table
local function options_of(node, types, wanted)
  local options = {}
  for key, value in order.pairs(node.extras) do
    if types[key] == "boolean" and (value == 0 or value == 1) then value = value == 1 end
    if key ~= "kind" and (types[key] or wanted(key, value)) then options[key] = value end
  end
  return options
end

---Blender's add-ons keep their settings in tables, or under names that begin with an underscore.
---@param key string
---@param value any
---@return boolean
local function is_custom_property(key, value)
  return not key:find("^_") and (type(value) ~= "table" or value[1] ~= nil)
end

---@param scene alula.Model
---@param node alula.Node
---@param kind alula.Kind
---@param what string
---@return table
local function placement_of(scene, node, kind, what)
  local types = check.types_of(kind)
  local options = options_of(node, types, is_custom_property)
  options.id = options.id or node.name ~= "" and node.name or nil
  options.position, options.rotation = node.position, node.rotation
  if types.scale and options.scale == nil then
    options.scale = types.scale == "vector" and node.scale or node.scale.y
  end
  if types.model == "any" and options.model == nil then options.model = scene:part(node.number) end
  check.options(options, kind, what)
  return options
end

---@param scene alula.Model
---@param nodes alula.Node[]
---@param name string
---@return alula.Kind
local function kind_of_scenery(scene, nodes, name)
  local shown, colliders, types = {}, {}, check.types_of(SCENERY)
  for _, node in ipairs(nodes) do
    local given = options_of(node, types, function()
      return false
    end)
    local options = check.options(given, SCENERY, ("%s: the node '%s'"):format(name, node.name))
    if options.visible then table.insert(shown, node.number) end
    if options.collide then
      local collider = scene:only({ node.number }):collider()
      collider.surface, collider.layer = options.surface, options.layer
      table.insert(colliders, collider)
    end
  end
  local visible = scene:only(shown)
  return {
    build = function()
      return { colliders = colliders, model = scene }
    end,
    draw = function(object, alpha)
      local position, rotation = object:pose(alpha)
      visible:draw { position = position, rotation = rotation }
    end,
  }
end

---@param sim alula.Simulation
---@param pack alula.Pack
---@param place table level.place
---@param name string
---@return alula.Model
return function(sim, pack, place, name)
  local scene, problem = model.load(check.value(name, "string", "level.place_scene: the name"))
  if not scene then return check.fail("%s", problem) end
  local scenery, is_object = {}, {}
  for _, node in ipairs(scene:nodes()) do
    local kind_name = node.extras.kind
    is_object[node.number] = kind_name ~= nil or is_object[node.parent]
    if kind_name ~= nil then
      local what = ("%s: the node '%s'"):format(name, node.name)
      check.value(kind_name, "string", what .. ": kind")
      local found, kind = pcall(definitions.get, sim.code, "kind", kind_name, pack)
      if not found then check.fail("%s: %s", what, check.without_place(kind)) end
      place[kind_name](placement_of(scene, node, kind.value, what))
    elseif node.triangles > 0 and not is_object[node.number] then
      table.insert(scenery, node)
    end
  end
  local kind_name = "scene_" .. name:gsub("%W", "_")
  registries.define(sim, pack, "kind", kind_name, kind_of_scenery(scene, scenery, name))
  place[kind_name] { id = name }
  return scene
end
