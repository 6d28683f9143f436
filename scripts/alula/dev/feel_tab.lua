-- The Feel tab: the figures of the mode being flown, and plots.
local Simulation = require "alula.sim.simulation"
local dry_run = require "alula.sim.dry_run"
local measure = require "alula.dev.feel"
local ui = require "alula.ui"
local watchdog = require "alula.native.watchdog"

local TICKS_PLOTTED, TICKS_A_POINT = 1200, 10

---@param label string
---@param format string
---@param value? number
local function figure(label, format, value)
  ui.label(label, { value = value and format:format(value) or "none" })
end

---@param feel alula.Feel
local function show(feel)
  if feel.loop_radius or feel.seconds_to_roll then
    figure(("Loop radius from %.0f m/s"):format(feel.top_speed), "%.1f m", feel.loop_radius)
    figure("Time to roll right round", "%.2f s", feel.seconds_to_roll)
  else
    figure(("Turn radius at %.0f m/s"):format(feel.turn_speed), "%.1f m", feel.turn_radius)
  end
  figure("Time to reach a turn", "%.2f s", feel.seconds_to_turn)
  figure(("Time to top speed, %.0f m/s"):format(feel.top_speed), "%.2f s", feel.seconds_to_top)
  figure(
    ("Stopping distance, down to %.0f m/s"):format(feel.least_speed),
    "%.1f m",
    feel.stopping_distance
  )
  if not feel.curve[1] then return end
  figure("Height lost in a stall", "%.1f m", feel.stall_loss)
  ui.plot {
    title = "Glide curve: m/s² by pitch",
    series = { feel.curve },
    from = "straight down",
    to = "straight up",
  }
end

---@param session alula.Session
---@param history alula.History
---@return fun() rows
return function(session, history)
  local sim, measured_for, kind, feel = session.sim, {}, nil, nil

  local function measure_again()
    dry_run.and_undo(sim, function()
      -- While the game is held, no tick has yet made the mode anew from the sliders.
      local input = Simulation.NO_INPUT
      sim:tick {
        values = input.values,
        pressed = input.pressed,
        travel = input.travel,
        overrides = session.loop.overrides,
      }
      local finished, result = watchdog.call(measure, sim.tracked_mode)
      feel = finished and result or nil
    end)
  end

  return function()
    local mode, speeds = sim:watched_body() and sim.tracked_mode, {}
    if not mode then
      ui.label("Name the player's body with game.set_player, and move it with level.move.")
      return
    end
    if
      measured_for[1] ~= session.loop.overrides
      or measured_for[2] ~= history.edits
      or kind ~= mode.kind
    then
      measured_for, kind = { session.loop.overrides, history.edits }, mode.kind
      measure_again()
    end
    ui.label("Mode", { value = kind, bold = true })
    if feel then show(feel) end
    for tick = sim.state.ticks - TICKS_PLOTTED, sim.state.ticks, TICKS_A_POINT do
      speeds[#speeds + 1] = history.points[tick] and history.points[tick].speed or 0
    end
    ui.plot {
      title = ("Speed: %.1f m/s"):format(speeds[#speeds]),
      series = { speeds },
      from = "10 s ago",
      to = "now",
    }
  end
end
