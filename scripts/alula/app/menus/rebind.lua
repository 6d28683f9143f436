-- Changes which control an action is bound to, and keeps only what differs from the script.
local Joysticks = require "alula.input.joysticks"
local Seats = require "alula.input.seats"
local actions = require "alula.sim.actions"
local bindings = require "alula.input.bindings"
local labels = require "alula.input.labels"
local plain = require "alula.base.plain"

local rebind = {}

---One direction of an action, on one group of devices.
---@class alula.Slot
---@field entry alula.Entry
---@field player integer
---@field sign 1|-1
---@field group alula.Device "keys" includes the mouse
---@field two_way boolean whether the action has another direction

local STICKS = { leftx = true, lefty = true, rightx = true, righty = true }

---@param binding alula.Binding
---@return boolean whether it serves both directions of an action
local function is_two_way(binding)
  return binding.device == "pad" and STICKS[binding.control] == true
    or Joysticks.is_axis(binding) and not binding.lever
end

---@param binding alula.Binding
---@param slot alula.Slot
---@return boolean
local function fills(binding, slot)
  -- The mouse's own motion is not a thing to press.
  if binding.device == "mouse" and #binding.control == 1 then return false end
  return labels.GROUP[binding.device] == slot.group
    and (
      binding.lever and slot.sign > 0
      or not binding.lever and binding.sign == slot.sign
      or is_two_way(binding)
    )
end

---@param sim alula.Simulation
---@param slot alula.Slot
---@return alula.Binding[]
function rebind.bound_to(sim, slot)
  local found = {}
  for _, binding in ipairs(actions.in_use(sim, slot.entry, slot.player).bindings) do
    if fills(binding, slot) then table.insert(found, binding) end
  end
  return found
end

---Every action has a slot, and another if its script binds it both ways.
---@param sim alula.Simulation
---@param group alula.Device
---@param player? integer default 1
---@return alula.Slot[]
function rebind.slots(sim, group, player)
  local registry, slots = sim.code:registry("action"), {}
  for _, name in ipairs(registry.names) do
    local entry, two_way = registry.entries[name], false
    for _, binding in ipairs(entry.value.bindings) do
      two_way = two_way or (binding.sign < 0 and not binding.lever) or is_two_way(binding)
    end
    for sign = 1, two_way and -1 or 1, -2 do
      local slot = { entry = entry, player = player or 1, sign = sign, group = group }
      slot.two_way = two_way
      table.insert(slots, slot)
    end
  end
  return slots
end

---@param list alula.Binding[]
---@return alula.SavedBindings
local function as_text(list)
  local by_device = { keys = {}, mouse = {}, pad = {}, joystick = {} }
  for _, binding in ipairs(list) do
    table.insert(by_device[binding.device], bindings.text_of(binding))
  end
  for _, controls in pairs(by_device) do
    table.sort(controls)
  end
  return by_device
end

---@param sim alula.Simulation
---@param slot alula.Slot
---@param is_dropped fun(binding: alula.Binding): boolean
---@param added? alula.Binding
local function change(sim, slot, is_dropped, added)
  local list, entry = { added }, slot.entry
  for _, binding in ipairs(actions.in_use(sim, entry, slot.player).bindings) do
    if not is_dropped(binding) then table.insert(list, binding) end
  end
  local changes, scripted = as_text(list), as_text(entry.value.bindings)
  for device, controls in pairs(scripted) do
    if plain.equal(controls, changes[device]) then changes[device] = nil end
  end
  local saved, name = sim.host.user.settings.bindings, Seats.name_for(slot.entry.name, slot.player)
  changes.joystick_dead_zone = saved[name] and saved[name].joystick_dead_zone
  saved[name] = next(changes) and changes or nil
end

---Whatever had the control gets the slot's old one, so that nothing is left unbound by surprise.
---@param sim alula.Simulation
---@param slot alula.Slot
---@param new alula.Binding
---@return alula.Slot? displaced
function rebind.assign(sim, slot, new)
  local old, displaced = rebind.bound_to(sim, slot)[1], nil
  ---@param binding alula.Binding
  ---@return boolean
  local function is_new(binding)
    return binding.device == new.device
      and binding.control == new.control
      and binding.model == new.model
  end
  for _, other in ipairs(rebind.slots(sim, slot.group, slot.player)) do
    local is_same = other.entry == slot.entry and (other.sign == slot.sign or is_two_way(new))
    for _, binding in ipairs(is_same and {} or rebind.bound_to(sim, other)) do
      if is_new(binding) and not (old and is_new(old)) then
        displaced = other
        change(sim, other, is_new, old and {
          device = old.device,
          control = old.control,
          sign = binding.sign,
          lever = old.lever,
          model = old.model,
        })
      end
    end
  end
  change(sim, slot, function(binding)
    return fills(binding, slot)
  end, new)
  return displaced
end

---@param sim alula.Simulation
---@param slot alula.Slot
---@param binding alula.Binding one of those in use
function rebind.invert(sim, slot, binding)
  local inverted = plain.copy(binding)
  inverted.sign = -binding.sign
  change(sim, slot, function(other)
    return other == binding
  end, inverted)
end

---@param sim alula.Simulation
---@param slot alula.Slot
---@param dead_zone number
function rebind.set_joystick_dead_zone(sim, slot, dead_zone)
  local saved, name = sim.host.user.settings.bindings, Seats.name_for(slot.entry.name, slot.player)
  -- A new table, since what was read from the old one is cached.
  saved[name] = plain.copy(saved[name] or {})
  saved[name].joystick_dead_zone = dead_zone
end

return rebind
