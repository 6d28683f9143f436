-- One run of the game: its code, its state, and its host. Several can run side by side.
local Code = require "alula.script.code"
local Host = require "alula.sim.host"
local assets = require "alula.script.assets"
local check = require "alula.base.check"
local context = require "alula.base.context"
local definitions = require "alula.script.definitions"
local events = require "alula.sim.events"
local layout = require "alula.sim.layout"
local levels = require "alula.sim.levels"
local loader = require "alula.sim.loader"
local plain = require "alula.base.plain"
local random = require "alula.script.random"
local sandbox = require "alula.sandbox.environment"
local sequences = require "alula.sim.sequences"
local snapshot = require "alula.sim.snapshot"
local state_tables = require "alula.sim.state_tables"
local storage = require "alula.sim.storage"
local timers = require "alula.sim.timers"
local traversal = require "alula.sandbox.traversal"
local watchdog = require "alula.native.watchdog"

---Everything here is in a snapshot.
---@class alula.State
---@field ticks integer
---@field last_id integer
---@field tables table<string, table<string, table>> game.state, by pack and name
---@field random table<string, alula.Stream>
---@field timers alula.Timers
---@field sequences alula.SequenceRun[] in the order of starting
---@field adjustments table<string, alula.Change[]> those made by handlers, by tunable
---@field withdrawn table<string, true> declared adjustments that were removed
---@field notes table<string, table> what each file must remember across its own reloads
---@field stored table<string, alula.Stored> game.storage, by pack; no part of the hash
---@field overrides alula.Overrides
---@field level_defaults table<table, table> of each table of game.level_state
---@field players table<integer, alula.Body> which recordings and the designer's tools follow
---@field views integer into which the screen is split
---@field level? alula.Level
---@field next_level? {name: string, data: any}
---@field quitting? boolean

---Values in place of tunables' defaults, by full name: the player's settings and the designer's
---sliders. Such a table is replaced, never changed.
---@alias alula.Overrides table<string, number|boolean|string>

---What the player did in one tick, by the full name of each action.
---@class alula.InputFrame
---@field values table<string, number>
---@field pressed table<string, true>
---@field travel table<string, number>
---@field events? alula.SentEvent[] sent from menus
---@field overrides? alula.Overrides if they have changed

---@class alula.Simulation
---@field code alula.Code
---@field state alula.State
---@field host alula.Host
---@field input alula.InputFrame of the tick in progress, or else of the last
---@field drawing boolean
---@field tuned table<string, any> the tunables' values; replaced whenever one may have changed
---@field first_level? string until it has started
---@field tracked_mode? alula.Mode as of the last tick
---@field object_metatable? table
---@field private draw_stream alula.Stream
local Simulation = {}
Simulation.__index = Simulation

Simulation.DT = 1 / events.TICKS_PER_SECOND

---@type alula.InputFrame
Simulation.NO_INPUT = { values = {}, pressed = {}, travel = {} }

local NO_EVENTS = {}

-- Searching the state for functions costs in proportion to its size, so it is not done every tick.
local TICKS_BETWEEN_AUDITS = 60

---@class alula.SimulationOptions
---@field packs alula.Pack[] in load order
---@field seed? number
---@field level? string
---@field user? alula.User by default a guest, with no files
---@field is_live? boolean it draws into the window, and is heard
---@field stored? table<string, alula.Stored> what each pack saved in earlier runs
---@field overrides? alula.Overrides
---@field print? fun(line: string)
---@field warn? fun(at: alula.Origin, text: string)
---@field before_load? fun(sim: alula.Simulation)
---@field report? fun(text: string) where problems are written

---What a game starts from.
---@class alula.Setup: alula.SimulationOptions
---@field refusals? string[] why some packs were left out

---@param sim alula.Simulation
---@param options alula.SimulationOptions
---@return alula.Code
local function new_code(sim, options)
  local code = Code.new(options.packs, options.seed or 0, {
    level_file = function()
      return sim.state.level and sim.state.level.file
    end,
    on_change = function()
      sim.tuned = {}
    end,
    on_leak = function(id)
      state_tables.release(sim, id)
    end,
  }, options.report)
  code.context = context.new(sim.host.is_live, function(name, beside)
    return assets.read(code, name, beside)
  end, function(registry, name)
    local entry = definitions.find(code, registry, name)
    if entry then return entry.value end
    return nil, name ~= "none" and definitions.bare_names(code, registry) or nil
  end)
  function code.context.warn(text)
    local at = check.caller()
    if at then sim.host:warn(at, text) end
  end
  return code
end

---Loads the packs and starts the level. Whatever fails to load is in `code.problems`.
---@param options alula.SimulationOptions
---@param environment_of fun(sim: alula.Simulation, pack: alula.Pack): table makes a pack's globals
---@return alula.Simulation
function Simulation.new(options, environment_of)
  sandbox.prepare()
  local sim = setmetatable({
    host = Host.new(options),
    input = Simulation.NO_INPUT,
    drawing = false,
    tuned = {},
    first_level = options.level,
    draw_stream = random.stream("draw"),
  }, Simulation)
  sim.state = {
    ticks = 0,
    last_id = 0,
    tables = {},
    random = {},
    timers = timers.new(),
    sequences = {},
    adjustments = {},
    withdrawn = {},
    notes = {},
    level_defaults = {},
    players = {},
    views = 1,
    stored = {},
    overrides = snapshot.constant(options.overrides or {}),
  }
  sim.code = new_code(sim, options)
  for _, pack in ipairs(sim.code.packs) do
    sim.code.environments[pack.id] = environment_of(sim, pack)
    sim.state.tables[pack.id] = {}
    sim.state.random[pack.id] = random.stream(sim.code.seed, pack.id)
    storage.open(sim, pack, options.stored and options.stored[pack.id])
  end
  if options.before_load then options.before_load(sim) end
  loader.load_missing(sim)
  return sim
end

---@return integer
function Simulation:new_id()
  self.state.last_id = self.state.last_id + 1
  return self.state.last_id
end

---@return alula.Body? body that the designer's tools follow
function Simulation:watched_body()
  return self.state.players[self.host.watched] or self.state.players[1]
end

---@param file string
---@return table
function Simulation:notes_of(file)
  self.state.notes[file] = self.state.notes[file] or {}
  return self.state.notes[file]
end

---@param what string
function Simulation:check_not_drawing(what)
  if self.drawing then
    check.fail("%s changes the simulation, so it cannot be used in draw", what)
  end
end

---@param what string
function Simulation:check_drawing(what)
  if not self.drawing then
    check.fail("%s differs from one player to the next, so it can be used only in draw", what)
  end
end

---@param input? alula.InputFrame
function Simulation:tick(input)
  local state, outer = self.state, context.enter(self.code.context)
  watchdog.next_tick()
  traversal.release_all()
  self.input = input or Simulation.NO_INPUT
  state.ticks = state.ticks + 1
  local overrides = self.input.overrides
  if overrides then
    state.overrides, self.tuned = snapshot.constant(overrides), {}
  end
  for _, event in ipairs(self.input.events or NO_EVENTS) do
    events.emit(self, event.name, plain.copy(event.data))
  end
  events.run_timers(self)
  sequences.tick(self)
  if state.level then
    state.level.ticks = state.level.ticks + 1
    -- What one of these spawns has its first turn in the next tick.
    local ticking = layout.without_gaps(state.level.layout).ticking
    for i = 1, #ticking do
      local record = ticking[i]
      local kind, object = record.kind, record.object
      if not object.removed then
        events.call(self, kind, record.placement, kind.value.tick, object, Simulation.DT)
      end
    end
  end
  events.fire(self, "tick", Simulation.DT)

  local next_level = state.next_level
  state.next_level = nil
  if next_level then levels.start(self, next_level.name, next_level.data) end
  if state.ticks % TICKS_BETWEEN_AUDITS == 0 then state_tables.audit(self) end
  context.enter(outer)
end

---Fires one of the engine's events under the rules of drawing.
---@param event string
---@param ... any
function Simulation:fire_drawing(event, ...)
  self.drawing, self.code.stream = true, self.draw_stream
  events.fire(self, event, ...)
  self.drawing, self.code.stream = false, nil
end

---@param records alula.Record[]
---@param alpha number
---@param seconds number
function Simulation:draw_objects(records, alpha, seconds)
  self.drawing, self.code.stream = true, self.draw_stream
  for _, record in ipairs(records) do
    local draw = record.kind.value.draw
    if draw then
      events.call(self, record.kind, record.placement, draw, record.object, alpha, seconds)
    end
  end
  self.drawing, self.code.stream = false, nil
end

---@param alpha number how far the frame lies between the last two ticks
---@param seconds number since the last frame
function Simulation:draw(alpha, seconds)
  watchdog.next_tick()
  traversal.release_all()
  self:fire_drawing("draw", alpha, seconds)
  self:draw_objects(self.host.only_drawn or layout.records(self.state.level), alpha, seconds)
end

return Simulation
