-- alula.input, as one pack sees it. scripts/types/input.lua describes each function.
local Seats = require "alula.input.seats"
local actions = require "alula.sim.actions"
local bindings = require "alula.input.bindings"
local check = require "alula.base.check"
local definitions = require "alula.script.definitions"
local devices = require "alula.native.devices"
local labels = require "alula.input.labels"
local preferences = require "alula.saves.preferences"

---@param sim alula.Simulation
---@param pack alula.Pack
---@param number? integer by default the first player, and in draw the one whose view it is
---@return table
local function actions_of(sim, pack, number)
  ---@param action string
  ---@return alula.Entry
  local function find(action)
    return definitions.get(sim.code, "action", action, pack)
  end

  ---@param action string
  ---@return string
  local function name_of(action)
    return Seats.name_for(find(action).name, number or sim.host.viewer)
  end

  local input = {}

  function input.value(action)
    return sim.input.values[name_of(action)] or 0
  end

  function input.down(action)
    return math.abs(input.value(action)) >= bindings.DOWN_AT
  end

  function input.pressed(action)
    return sim.input.pressed[name_of(action)] == true
  end

  function input.travel(action)
    return sim.input.travel[name_of(action)] or 0
  end

  function input.label(action, sign)
    sim:check_drawing("input.label")
    sign = check.value(sign or 1, "number", "input.label: the sign")
    local player = number or sim.host.viewer
    local bound = actions.in_use(sim, find(action), player)
    return labels.of_action(bound, sim.host:held_by(player), sign)
  end

  function input.rumble(strength, seconds)
    strength = math.max(0, math.min(1, check.value(strength, "number", "input.rumble: strength")))
    seconds = math.max(0, math.min(5, check.value(seconds, "number", "input.rumble: seconds")))
    local in_hand = sim.host:held_by(number or 1)
    if not sim.host:is_heard() or labels.GROUP[in_hand.device] == "keys" then return end
    devices.rumble(in_hand.id, strength * preferences.get(sim.host.user, "rumble") / 100, seconds)
  end

  return input
end

---@param value any
---@param what string
---@return integer
local function check_player(value, what)
  return check.whole(value, 1, Seats.MOST, what)
end

---@param sim alula.Simulation
---@param pack alula.Pack
---@return table
return function(sim, pack)
  local input, players = actions_of(sim, pack), {}

  function input.player(number)
    if not players[number] then
      players[number] = actions_of(sim, pack, check_player(number, "input.player: the number"))
    end
    return players[number]
  end

  function input.lobby(most)
    sim:check_drawing("input.lobby")
    local seats, joined = sim.host.seats, {}
    seats.open_to = check_player(most or Seats.MOST, "input.lobby: the most players")
    for i, seat in ipairs(seats) do
      joined[i] = seat.device
    end
    return joined
  end

  function input.disband()
    sim:check_drawing("input.disband")
    sim.host.seats:clear()
  end

  return input
end
