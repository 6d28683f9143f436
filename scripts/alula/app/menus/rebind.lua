-- Changes which control an action is bound to, and keeps only what differs from the script.
local actions = require "alula.sim.actions"
local plain = require "alula.base.plain"

local rebind = {}

---One direction of an action, on the pad or on the keys and mouse.
---@class alula.Slot
---@field entry alula.Entry
---@field sign 1|-1
---@field pad boolean

local STICKS = { leftx = true, lefty = true, rightx = true, righty = true }

---@param binding alula.Binding
---@return boolean whether it serves both directions of an action
local function is_two_way(binding)
  return binding.device == "pad" and STICKS[binding.control] == true
end

---@param binding alula.Binding
---@param slot alula.Slot
---@return boolean
local function fills(binding, slot)
  -- The mouse's own motion is not a thing to press.
  if binding.device == "mouse" and #binding.control == 1 then return false end
  return (binding.device == "pad") == slot.pad
    and (binding.sign == slot.sign or is_two_way(binding))
end

---@param sim alula.Simulation
---@param slot alula.Slot
---@return alula.Binding[]
function rebind.bound_to(sim, slot)
  local found = {}
  for _, binding in ipairs(actions.in_use(sim, slot.entry).bindings) do
    if fills(binding, slot) then table.insert(found, binding) end
  end
  return found
end

---Every action has a slot, and another if its script binds it both ways.
---@param sim alula.Simulation
---@param pad boolean
---@return alula.Slot[]
function rebind.slots(sim, pad)
  local registry, slots = sim.code:registry("action"), {}
  for _, name in ipairs(registry.names) do
    local entry, two_way = registry.entries[name], false
    for _, binding in ipairs(entry.value.bindings) do
      two_way = two_way or binding.sign < 0 or is_two_way(binding)
    end
    table.insert(slots, { entry = entry, sign = 1, pad = pad })
    if two_way then table.insert(slots, { entry = entry, sign = -1, pad = pad }) end
  end
  return slots
end

---@param list alula.Binding[]
---@return table<alula.Device, string[]>
local function as_text(list)
  local by_device = { keys = {}, mouse = {}, pad = {} }
  for _, binding in ipairs(list) do
    table.insert(by_device[binding.device], (binding.sign < 0 and "-" or "") .. binding.control)
  end
  for _, controls in pairs(by_device) do
    table.sort(controls)
  end
  return by_device
end

---@param sim alula.Simulation
---@param entry alula.Entry
---@param is_dropped fun(binding: alula.Binding): boolean
---@param added? alula.Binding
local function change(sim, entry, is_dropped, added)
  local list = { added }
  for _, binding in ipairs(actions.in_use(sim, entry).bindings) do
    if not is_dropped(binding) then table.insert(list, binding) end
  end
  local changes, scripted = as_text(list), as_text(entry.value.bindings)
  for device, controls in pairs(scripted) do
    if plain.equal(controls, changes[device]) then changes[device] = nil end
  end
  sim.host.user.settings.bindings[entry.name] = next(changes) and changes or nil
end

---Whatever had the control gets the slot's old one, so that nothing is left unbound by surprise.
---@param sim alula.Simulation
---@param slot alula.Slot
---@param event alula.DeviceEvent the press
---@return alula.Slot? displaced
function rebind.assign(sim, slot, event)
  local old, displaced = rebind.bound_to(sim, slot)[1], nil
  local new = {
    device = event.device,
    control = event.control,
    sign = event.value < 0 and -slot.sign or slot.sign,
  }
  ---@param binding alula.Binding
  ---@return boolean
  local function is_new(binding)
    return binding.device == new.device and binding.control == new.control
  end
  for _, other in ipairs(rebind.slots(sim, slot.pad)) do
    local is_same = other.entry == slot.entry and (other.sign == slot.sign or is_two_way(new))
    for _, binding in ipairs(is_same and {} or rebind.bound_to(sim, other)) do
      if is_new(binding) and not (old and is_new(old)) then
        displaced = other
        change(
          sim,
          other.entry,
          is_new,
          old and { device = old.device, control = old.control, sign = binding.sign }
        )
      end
    end
  end
  change(sim, slot.entry, function(binding)
    return fills(binding, slot)
  end, new)
  return displaced
end

return rebind
