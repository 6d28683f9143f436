-- Flies a simulation by giving it a player's actions, then flies the same again to check that a
-- snapshot held all of its state.
local Seats = require "alula.input.seats"
local Simulation = require "alula.sim.simulation"
local bindings = require "alula.input.bindings"
local check = require "alula.base.check"
local definitions = require "alula.script.definitions"
local digest = require "alula.sim.digest"
local random = require "alula.script.random"
local snapshot = require "alula.sim.snapshot"
local state = require "alula.native.state"
local watchdog = require "alula.native.watchdog"

local flights = {}

---@param sim alula.Simulation
---@param actions table<string, number|boolean>
---@param pack? alula.Pack whose names these are
---@return alula.InputFrame
function flights.frame_of(sim, actions, pack)
  local frame = { values = {}, pressed = {}, travel = {} }
  for name, value in pairs(actions) do
    local action, player = name:match("^(.-)#([2-4])$")
    local full_name = definitions.get(sim.code, "action", action or name, pack).name
    full_name = Seats.name_for(full_name, tonumber(player))
    if type(value) == "boolean" then value = value and 1 or 0 end
    value = math.max(-1, math.min(1, check.value(value, "number", "the action " .. name)))
    if value ~= 0 then frame.values[full_name] = value end
    local was_down = math.abs(sim.input.values[full_name] or 0) >= bindings.DOWN_AT
    if math.abs(value) >= bindings.DOWN_AT and not was_down then frame.pressed[full_name] = true end
  end
  return frame
end

---Holds each action at a random value for a random while.
---@param sim alula.Simulation
---@param seed number
---@return alula.TestPilot
function flights.random_pilot(sim, seed)
  local stream, actions, until_times = random.stream("masher", seed), {}, {}
  ---@return number
  local function draw()
    stream.position = stream.position + 1
    return state.random_at(stream.position)
  end
  return function(seconds)
    for _, name in ipairs(sim.code:registry("action").names) do
      if seconds >= (until_times[name] or 0) then
        local idle = draw() < 0.6
        actions[name] = idle and 0 or draw() * 2.6 - 1.3
        until_times[name] = seconds + draw() * (idle and 4 or 1.5)
      end
    end
    return actions
  end
end

---Close together at first, where most hidden state shows, and then every ten seconds.
---@param tick integer
---@return boolean
local function is_checkpoint(tick)
  return tick == 1 or tick == 12 or tick == 120 or tick % 1200 == 0
end

---@param first alula.Listing
---@param second alula.Listing
---@param complaint string with a %s for the key and each of its values
local function compare(first, second, complaint)
  local path, a, b = digest.first_difference(first, second)
  if path then check.fail(complaint, path, a, b) end
end

---@param sim alula.Simulation
---@param frames alula.InputFrame[]
---@param listings table<integer, alula.Listing>
local function fly_again(sim, frames, listings)
  for tick, frame in ipairs(frames) do
    watchdog.restart_clock()
    sim:tick(frame)
    if listings[tick] then
      local complaint = "%d ticks after restoring a snapshot, %%s was %%s and is now %%s; "
        .. "is some state kept in a local, or changed by the pilot?"
      compare(listings[tick], digest.list(sim), complaint:format(tick))
    end
  end
end

---@param sim alula.Simulation
---@param seconds number at most
---@param pilot alula.TestPilot
---@param pack? alula.Pack
---@return number seconds flown
function flights.fly(sim, seconds, pilot, pack)
  local start, frames, listings = snapshot.take(sim), {}, {}
  for tick = 1, math.floor(seconds / Simulation.DT + 0.5) do
    watchdog.restart_clock()
    local actions = not sim.state.quitting and pilot((tick - 1) * Simulation.DT)
    if actions == false then break end
    frames[tick] =
      flights.frame_of(sim, check.value(actions or {}, "table", "a pilot's actions"), pack)
    sim:tick(frames[tick])
    if is_checkpoint(tick) then listings[tick] = digest.list(sim) end
  end
  local last = listings[#frames] or digest.list(sim)
  listings[#frames] = last
  -- A suspended handler would not run the second time.
  if next(sim.code.problems.suspended) then return #frames * Simulation.DT end

  local print, on_event = sim.host.print, sim.host.on_event
  sim.host.print, sim.host.on_event = function() end, nil
  snapshot.restore(sim, start)
  fly_again(sim, frames, listings)
  sim.host.print, sim.host.on_event = print, on_event

  sim:draw(0.5, Simulation.DT)
  compare(last, digest.list(sim), "drawing changed %s from %s to %s; change state only in ticks")
  return #frames * Simulation.DT
end

return flights
