-- What the editor can look into during one stop. The protocol knows each thing by a number.
local inspect = require "alula.base.inspect"
local printable = require "alula.base.printable"
local stack = require "alula.debugger.stack"
local state = require "alula.native.state"
local state_paths = require "alula.dev.state_paths"
local traversal = require "alula.sandbox.traversal"
local view = require "alula.base.view"
local watchdog = require "alula.native.watchdog"

---A scope, or a value with fields.
---@class alula.Container
---@field frame alula.StackFrame in which a new value for a field is evaluated
---@field list? fun(): alula.Variable[] of a scope
---@field value? any
---@field parent? alula.Container
---@field key? any
---@field is_state? boolean it is the scope of the state's roots

---@class alula.Variables
---@field private sim alula.Simulation
---@field private containers alula.Container[]
local Variables = {}
Variables.__index = Variables

local VALUES_IN_A_SUMMARY, MOST_FIELDS = 12, 5000

---@param sim alula.Simulation
---@return alula.Variables
function Variables.new(sim)
  return setmetatable({ sim = sim, containers = {} }, Variables)
end

---@param container alula.Container
---@return integer reference
---@private
function Variables:add(container)
  table.insert(self.containers, container)
  return #self.containers
end

---@param reference any
---@return alula.Container
function Variables:get(reference)
  return self.containers[reference] or error("that variable is from an earlier stop", 0)
end

---@param frame alula.StackFrame
---@return table[] scopes
function Variables:scopes(frame)
  local scopes, sim = {}, self.sim
  ---@param name string
  ---@param list fun(): alula.Variable[]
  local function add(name, list)
    local reference = self:add { frame = frame, list = list, is_state = name == "State" }
    table.insert(scopes, {
      name = name,
      variablesReference = reference,
      expensive = false,
      presentationHint = name == "Locals" and "locals" or nil,
    })
  end
  if frame.thread then
    add("Locals", function()
      return stack.locals(frame)
    end)
    add("Upvalues", function()
      return stack.upvalues(frame.fn)
    end)
  end
  add("State", function()
    return state_paths.roots(sim)
  end)
  if sim.code.globals[frame.pack_id] then
    add("Globals", function()
      local globals, variables =
        sim.code.environments[frame.pack_id], inspect.fields(sim.code.globals[frame.pack_id])
      ---@cast variables alula.Variable[]
      for _, variable in ipairs(variables) do
        variable.value = rawget(globals, variable.key)
        function variable.set(new)
          rawset(globals, variable.key, new)
        end
      end
      return variables
    end)
  end
  return scopes
end

---@param frame alula.StackFrame
---@param value any
---@param parent? alula.Container
---@param key? any
---@return {name: string?, value: string, type: string, variablesReference: integer}
function Variables:describe(frame, value, parent, key)
  local container = inspect.has_fields(value)
    and { frame = frame, value = value, parent = parent, key = key }
  local text = type(value) == "number"
    and tonumber(tostring(value)) ~= value
    and ("%.17g"):format(value)
  return {
    value = printable.text(text or inspect.text(value, VALUES_IN_A_SUMMARY)),
    type = printable.text(tostring(inspect.type(value))),
    variablesReference = container and self:add(container) or 0,
  }
end

---@param container alula.Container
---@return alula.Variable[] fields each with a name of its own
local function fields_of(container)
  local fields, counts = container.list and container.list() or inspect.fields(container.value), {}
  ---@cast fields alula.Variable[]
  for _, field in ipairs(fields) do
    local name = printable.line(container.list and tostring(field.key) or inspect.key(field.key))
    counts[name] = (counts[name] or 0) + 1
    field.name = counts[name] > 1 and ("%s %d"):format(name, counts[name]) or name
  end
  return fields
end

---@param container alula.Container
---@param name string
---@return alula.Variable
local function field_named(container, name)
  for _, field in ipairs(fields_of(container)) do
    if field.name == name then return field end
  end
  error(("there is no '%s' here"):format(name), 0)
end

---@param reference integer
---@param start? integer from 0
---@param count? integer
---@return table[] variables
function Variables:list(reference, start, count)
  local container, variables = self:get(reference), {}
  local fields, first = fields_of(container), (start or 0) + 1
  local last = math.min(#fields, first - 1 + (count and count > 0 and count or MOST_FIELDS))
  for i = first, last do
    local variable = self:describe(container.frame, fields[i].value, container, fields[i].key)
    variables[#variables + 1], variable.name = variable, fields[i].name
  end
  if last < #fields and (count or 0) == 0 then
    table.insert(
      variables,
      { name = "…", value = ("%d more"):format(#fields - last), variablesReference = 0 }
    )
  end
  return variables
end

---@param handle any
---@param key string
---@param value any
local function set_property(handle, key, value)
  handle:set { [key] = value }
end

---@param container alula.Container
---@param key any
---@param value any
local function assign(container, key, value)
  local holder, parent = view.target(container.value), container.parent
  if type(holder) == "table" then
    traversal.note_key(holder, key)
    rawset(holder, key, value)
    -- A handle's vector is a copy.
    if parent and state.serial(parent.value) then assign(parent, container.key, holder) end
    return
  end
  local is_set, failure = watchdog.call(set_property, holder, key, value)
  if not is_set then error(tostring(failure.error):gsub("^alula/.-:%d+: ", ""), 0) end
end

---@param reference integer
---@param name string
---@param text string an expression
---@return table variable
function Variables:set(reference, name, text)
  local container = self:get(reference)
  local field = field_named(container, name)
  if container.list and not field.set then
    error(("'%s' cannot be set; set what it holds"):format(name), 0)
  end
  local results, problem = stack.evaluate(self.sim, container.frame, "(" .. text .. ")", true)
  if not results then error(problem, 0) end
  if field.set then
    field.set(results[1])
  else
    assign(container, field.key, results[1])
  end
  return self:describe(container.frame, results[1], container, field.key)
end

---@param container alula.Container
---@return alula.StatePath? path nil if it is not in the state
---@private
function Variables:path_of(container)
  if container.list then return container.is_state and {} or nil end
  local outer = container.parent and self:path_of(container.parent)
  return outer and state_paths.extend(outer, container.key)
    or state_paths.find(self.sim, container.value)
end

---@param reference integer
---@param name string
---@return alula.StatePath?
function Variables:path_to_field(reference, name)
  local container = self:get(reference)
  local field, outer = field_named(container, name), self:path_of(container)
  if outer then return state_paths.extend(outer, field.key) end
  return inspect.has_fields(field.value) and state_paths.find(self.sim, field.value) or nil
end

---@param frame alula.StackFrame
---@param text string an expression, such as `s.birds[2].speed`
---@return alula.StatePath?
function Variables:path_to_expression(frame, text)
  local holder, key = text:match("^(.+)%.([%a_][%w_]*)%s*$")
  key = key and ("%q"):format(key)
  if not holder then
    holder, key = text:match("^(.+)(%b[])%s*$")
    key = key and key:sub(2, -2)
  end
  local keys = holder and stack.evaluate(self.sim, frame, key, true)
  local outer = keys and keys[1] ~= nil and self:path_to_expression(frame, holder)
  if outer then return state_paths.extend(outer, assert(keys)[1]) end
  local results = stack.evaluate(self.sim, frame, text, true)
  local is_composite = results and (type(results[1]) == "table" or type(results[1]) == "userdata")
  return is_composite and state_paths.find(self.sim, assert(results)[1]) or nil
end

return Variables
