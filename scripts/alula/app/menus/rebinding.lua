-- The settings menu's list of actions. Menus answer to fixed controls, which nothing here changes.
local bindings = require "alula.input.bindings"
local rebind = require "alula.app.menus.rebind"
local system = require "alula.native.system"
local text = require "alula.text.strings"
local ui = require "alula.ui"

-- So that someone with only a mouse can cancel too.
local SECONDS_TO_CHOOSE = 6

local RESERVED = { Escape = true, Pause = true, start = true }

---@param sim alula.Simulation
---@param slot alula.Slot
---@return string
local function name_of(sim, slot)
  local name = text.label(sim, "action", slot.entry.name)
  if slot.sign > 0 then return name end
  return text.strings(sim)[slot.entry.name:gsub(":", ":action.-")]
    or text.engine(sim, "bindings_reversed", { action = name })
end

---@param sim alula.Simulation
---@param slot alula.Slot
---@return string
local function controls_of(sim, slot)
  local labels = {}
  for i, binding in ipairs(rebind.bound_to(sim, slot)) do
    labels[i] = bindings.label_of(binding, binding.sign * slot.sign)
  end
  return labels[1] and table.concat(labels, ", ") or text.engine(sim, "unbound")
end

---@param session alula.Session
---@param slot alula.Slot
---@param chosen fun(event: alula.DeviceEvent)
---@return alula.Menu
local function ask(session, slot, chosen)
  local menus, ends, answered = session.menus, system.now() + SECONDS_TO_CHOOSE, false
  function menus.capture(event)
    if event.type ~= "control" or math.abs(event.value) < bindings.DOWN_AT then return false end
    if answered then return true end
    if RESERVED[event.control] then
      answered = true
    elseif
      (event.device == "pad") == slot.pad and bindings.is_control(event.device, event.control)
    then
      answered = true
      chosen(event)
    end
    return true
  end
  return function()
    ui.panel({ id = "alula:ask", width = 480, size = 20, modal = true }, function()
      ui.label(session:text(slot.pad and "bindings_press_pad" or "bindings_press_key"))
      ui.label(name_of(session.sim, slot), { bold = true })
      ui.label(
        session:text("bindings_cancel", { seconds = math.ceil(ends - system.now()) }),
        { dim = true }
      )
    end)
    if not answered and system.now() < ends then return false end
    menus.capture = nil
    return true
  end
end

---@param session alula.Session
---@return fun(): boolean rows gives whether a binding has changed
return function(session)
  local sim, changed = session.sim, false
  local pad = sim.host.device == "pad"

  ---@param slot alula.Slot
  local function choose_for(slot)
    session.menus:push(ask(session, slot, function(event)
      local displaced = rebind.assign(sim, slot, event)
      changed = true
      if not displaced then return end
      local values = { action = name_of(sim, displaced), control = controls_of(sim, displaced) }
      session.notices:flash(session:text("bindings_swapped", values), 5)
    end))
  end

  return function()
    local devices = { session:text("bindings_keys"), session:text("bindings_pad") }
    pad = ui.choice(session:text("bindings_device"), devices[pad and 2 or 1], devices) == devices[2]
    for _, slot in ipairs(rebind.slots(sim, pad)) do
      if ui.button(name_of(sim, slot), { value = controls_of(sim, slot) }) then choose_for(slot) end
    end
    if ui.button(session:text("restore_defaults")) then
      sim.host.user.settings.bindings, changed = {}, true
    end
    local was_changed = changed
    changed = false
    return was_changed
  end
end
