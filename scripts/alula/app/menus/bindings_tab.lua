-- The settings menu's list of actions. Menus answer to fixed controls, which nothing here changes.
local Controls = require "alula.input.controls"
local Joysticks = require "alula.input.joysticks"
local actions = require "alula.sim.actions"
local bindings = require "alula.input.bindings"
local labels = require "alula.input.labels"
local rebind = require "alula.app.menus.rebind"
local system = require "alula.native.system"
local text = require "alula.text.strings"
local ui = require "alula.ui"

-- So that someone with only a mouse can cancel too.
local SECONDS_TO_CHOOSE = 6

local RESERVED = { Escape = true, Pause = true, start = true }
local GROUPS = { "keys", "pad", "joystick" }
local PROMPTS =
  { keys = "bindings_press_key", pad = "bindings_press_pad", joystick = "bindings_press_joystick" }

---@param sim alula.Simulation
---@param slot alula.Slot
---@return string
local function name_of(sim, slot)
  local name = text.label(sim, "action", slot.entry.name)
  if slot.sign > 0 then return name end
  local id, action = slot.entry.name:match("^([^:]*):(.*)$")
  return text.own(sim, id, "action.-" .. action)
    or text.engine(sim, "bindings_reversed", { action = name })
end

---@param sim alula.Simulation
---@param slot alula.Slot
---@return string
local function controls_of(sim, slot)
  local names = {}
  for i, binding in ipairs(rebind.bound_to(sim, slot)) do
    names[i] = labels.of_binding(binding, sim.host:held_by(slot.player), binding.sign * slot.sign)
  end
  return names[1] and table.concat(names, ", ") or text.engine(sim, "unbound")
end

---A joystick's axis can rest anywhere, so it is chosen by moving it, not by where it is.
---@param controls alula.Controls
---@param slot alula.Slot
---@return fun(event: alula.DeviceEvent): alula.Binding?
local function listen(controls, slot)
  local began = {}
  return function(event)
    local from, is_axis = 0, Joysticks.is_axis(event)
    if is_axis then
      local key = event.pad .. event.control
      began[key] = began[key] or controls:position(event.pad, event.control) or event.value
      from = began[key]
    end
    if math.abs(event.value - from) < bindings.DOWN_AT then return end
    if
      labels.GROUP[event.device] ~= slot.group
      or not bindings.is_control(event.device, event.control)
    then
      return
    end
    return {
      device = event.device,
      control = event.control,
      sign = event.value < from and -slot.sign or slot.sign,
      lever = is_axis and not slot.two_way and math.abs(from) > 0.25 or nil,
      model = event.device == "joystick" and controls.joysticks:name_of(event.pad) or nil,
    }
  end
end

---@param sim alula.Simulation
---@param slot alula.Slot
---@return boolean changed
local function axis_rows(sim, slot)
  local binding = rebind.bound_to(sim, slot)[1]
  if
    not (binding and Joysticks.is_axis(binding))
    or (slot.two_way and slot.sign > 0 and not binding.lever)
  then
    return false
  end
  local action = actions.in_use(sim, slot.entry, slot.player)
  local _, inverted = ui.toggle(text.engine(sim, "bindings_invert"), binding.sign < 0)
  if inverted then rebind.invert(sim, slot, binding) end
  local dead_zone = action.joystick_dead_zone or action.dead_zone or Controls.JOYSTICK_DEAD_ZONE
  local percent, slid = ui.slider(
    text.engine(sim, "bindings_dead_zone"),
    dead_zone * 100,
    { min = 0, max = 60, step = 1, unit = "%" }
  )
  if slid then rebind.set_joystick_dead_zone(sim, slot, percent / 100) end
  return inverted or slid
end

---@param session alula.Session
---@param slot alula.Slot
---@param chosen fun(binding: alula.Binding)
---@return alula.Menu
local function ask(session, slot, chosen)
  local menus, ends, answered = session.menus, system.now() + SECONDS_TO_CHOOSE, false
  local binding_of = listen(session.loop.controls, slot)
  function menus.capture(event)
    if event.type ~= "control" then return false end
    local binding = binding_of(event)
    if RESERVED[event.control] and event.value > 0 then answered = true end
    if binding and not answered then
      answered = true
      chosen(binding)
    end
    return math.abs(event.value) >= bindings.DOWN_AT
  end
  return function()
    ui.panel({ id = "alula:ask", width = 480, size = 20, modal = true }, function()
      ui.label(session:text(PROMPTS[slot.group]))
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
  local group, player = labels.GROUP[sim.host.in_hand.device], 1

  ---@param slot alula.Slot
  local function choose_for(slot)
    session.menus:push(ask(session, slot, function(binding)
      local displaced = rebind.assign(sim, slot, binding)
      changed = true
      if not displaced then return end
      local values = { action = name_of(sim, displaced), control = controls_of(sim, displaced) }
      session.notices:flash(session:text("bindings_swapped", values), 5)
    end))
  end

  return function()
    local names, group_named, numbers = {}, {}, {}
    for i = 1, #sim.host.seats do
      numbers[i] = tostring(i)
    end
    if numbers[2] then
      player = ui.choice(session:text("bindings_player"), tostring(player), numbers) + 0
    end
    for i, each in ipairs(GROUPS) do
      names[i] = session:text("bindings_" .. each)
      group_named[names[i]] = each
    end
    group = group_named[ui.choice(
      session:text("bindings_device"),
      session:text("bindings_" .. group),
      names
    )]
    for _, slot in ipairs(rebind.slots(sim, group, player)) do
      if ui.button(name_of(sim, slot), { value = controls_of(sim, slot) }) then choose_for(slot) end
      changed = axis_rows(sim, slot) or changed
    end
    if ui.button(session:text("restore_defaults")) then
      sim.host.user.settings.bindings, changed = {}, true
    end
    local was_changed = changed
    changed = false
    return was_changed
  end
end
