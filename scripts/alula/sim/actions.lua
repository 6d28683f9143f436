-- The actions that the packs define, with the player's own bindings laid over them.
local Seats = require "alula.input.seats"
local bindings = require "alula.input.bindings"
local labels = require "alula.input.labels"
local preferences = require "alula.saves.preferences"

local actions = {}

---@type table<table, {entry: alula.Entry, action: alula.Action}> by the player's changes
local rebound = setmetatable({}, { __mode = "k" })

---The script's bindings, but for each device on which the player has chosen others.
---@param sim alula.Simulation
---@param entry alula.Entry an action
---@param player? integer default 1
---@return alula.Action
function actions.in_use(sim, entry, player)
  local changes = sim.host.user.settings.bindings[Seats.name_for(entry.name, player)]
  if not changes then return entry.value end
  if not rebound[changes] or rebound[changes].entry ~= entry then
    local action = bindings.read(changes, entry.name)
    action.dead_zone = entry.value.dead_zone
    action.joystick_dead_zone = action.joystick_dead_zone or entry.value.joystick_dead_zone
    for _, binding in ipairs(entry.value.bindings) do
      if not changes[binding.device] then table.insert(action.bindings, binding) end
    end
    rebound[changes] = { entry = entry, action = action }
  end
  return rebound[changes].action
end

---@class alula.Clash
---@field label string of the control
---@field actions string[] two full names

---Controls that actions of two different packs are both bound to.
---@param sim alula.Simulation
---@return alula.Clash[]
function actions.clashes(sim)
  local registry, first, clashes = sim.code:registry("action"), {}, {}
  for _, name in ipairs(registry.names) do
    for _, binding in ipairs(actions.in_use(sim, registry.entries[name]).bindings) do
      local control = binding.device .. " " .. binding.control .. (binding.model or "")
      first[control] = first[control] or name
      if first[control]:match("^[^:]*") ~= name:match("^[^:]*") then
        table.insert(clashes, {
          label = labels.of_binding(binding, sim.host.in_hand),
          actions = { first[control], name },
        })
      end
    end
  end
  return clashes
end

---Takes one tick's input from the controls.
---@param sim alula.Simulation
---@param controls alula.Controls
---@param ticks_left integer in this frame, this one included
---@return alula.InputFrame
function actions.sample(sim, controls, ticks_left)
  local registry = sim.code:registry("action")
  local dead_zone = preferences.get(sim.host.user, "dead_zone") / 100
  local frame = { values = {}, pressed = {}, travel = {} }
  for player = 1, math.max(1, #controls.seats) do
    for _, full_name in ipairs(registry.names) do
      local action = actions.in_use(sim, registry.entries[full_name], player)
      local value, pressed, travel = controls:read(action, dead_zone, 1 / ticks_left, player)
      local name = Seats.name_for(full_name, player)
      if value ~= 0 then frame.values[name] = value end
      if pressed then frame.pressed[name] = true end
      if travel ~= 0 then frame.travel[name] = travel end
    end
  end
  controls:end_tick(ticks_left)
  return frame
end

return actions
