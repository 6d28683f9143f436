-- One run of the game: its packs, their files, and all of its state.
local Problems = require "alula.script.problems"
local User = require "alula.saves.user"
local assets = require "alula.assets"
local check = require "alula.check"
local definitions = require "alula.script.definitions"
local environment = require "alula.api.environment"
local events = require "alula.sim.events"
local levels = require "alula.sim.levels"
local loader = require "alula.script.loader"
local native_flock = require "alula.native.flock"
local plain = require "alula.sim.plain"
local random = require "alula.sim.random"
local sandbox = require "alula.script.sandbox"
local saved_assets = require "alula.script.saved_assets"
local snapshot = require "alula.sim.snapshot"
local state_tables = require "alula.sim.state_tables"
local storage = require "alula.sim.storage"
local text = require "alula.text"

---Everything here is in a snapshot.
---@class alula.State
---@field ticks integer
---@field last_id integer
---@field tables table<string, table<string, table>> game.state, by pack and name
---@field random table<string, alula.Stream>
---@field timers alula.Timer[] by when they are due
---@field adjustments alula.Change[] those made by handlers
---@field withdrawn table<string, true> declared adjustments that were removed
---@field notes table<string, table> what each file must remember across its own reloads
---@field stored table<string, alula.Stored> game.storage, by pack; no part of the hash
---@field overrides alula.Overrides
---@field tracked? alula.Body the one that recordings and the designer's tools follow
---@field level? alula.Level
---@field next_level? string
---@field quitting? boolean

---Values in place of tunables' defaults, by full name: the player's settings and the designer's
---sliders. Such a table is replaced, never changed.
---@alias alula.Overrides table<string, number|boolean|string>

---What the player did in one tick, by the full name of each action.
---@class alula.InputFrame
---@field values table<string, number>
---@field pressed table<string, true>
---@field travel table<string, number>
---@field events? {name: string, data: any}[] sent from menus
---@field overrides? alula.Overrides if they have changed

---@class alula.Simulation
---@field packs alula.Pack[] in load order
---@field pack_by_id table<string, alula.Pack>
---@field environments table<string, table>
---@field seed number
---@field user alula.User
---@field quiet? boolean it is going over old ground: no printing, sound, rumble or saving
---@field assets table<string, alula.Asset> those that have been read
---@field strings? table<string, string>
---@field strings_language? string
---@field good_strings table<string, table<string, string>> each string table, as it last loaded
---@field level_titles table<string, string|false>
---@field menu_wanted? string
---@field profile? alula.Profile
---@field tracked_mode? alula.Mode as of the last tick
---@field state alula.State
---@field input alula.InputFrame
---@field device alula.Device what the player last touched; for prompts, and no part of the state
---@field problems alula.Problems
---@field print fun(line: string)
---@field files table<string, alula.File>
---@field loading? alula.File the file whose top level is running
---@field drawing boolean
---@field stream? alula.Stream used in place of the packs' own while loading or drawing
---@field tuned table<string, any> the tunables' values; replaced whenever one may have changed
---@field staged_texts table<string, string> what the load in progress reads in place of the disk
---@field refused_texts table<string, string> saved, but not loaded
---@field latest_texts table<string, string> for showing the line of a file that failed to load
---@field first_level? string until it has started
---@field outbox? {name: string, data: any}[] sent from menus, for the next tick
---@field spec_file? string
---@field modules table<string, table> further modules that packs may require
---@field on_event? fun(event: string, data: any)
---@field object_metatable? table
---@field private cached_index? alula.Index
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
---@field user? alula.User by default a stranger
---@field stored? table<string, alula.Stored> what each pack saved in earlier runs
---@field overrides? alula.Overrides
---@field print? fun(line: string)
---@field report? fun(text: string) where problems are written

---Loads the packs and starts the level. Whatever fails to load is in `problems`.
---@param options alula.SimulationOptions
---@return alula.Simulation
function Simulation.new(options)
  sandbox.prepare()
  local sim = setmetatable({
    packs = options.packs,
    pack_by_id = {},
    environments = {},
    seed = options.seed or 0,
    user = options.user or User.stranger(),
    assets = {},
    good_strings = {},
    level_titles = {},
    first_level = options.level,
    print = options.print or print,
    modules = {},
    input = Simulation.NO_INPUT,
    device = "keys",
    drawing = false,
    draw_stream = random.stream("draw"),
    files = {},
    tuned = {},
    staged_texts = {},
    refused_texts = {},
    latest_texts = {},
  }, Simulation)
  sim.state = {
    ticks = 0,
    last_id = 0,
    tables = {},
    random = {},
    timers = {},
    adjustments = {},
    withdrawn = {},
    notes = {},
    stored = {},
    overrides = snapshot.constant(options.overrides or {}),
  }
  sim.problems = Problems.new(function(name)
    return sim.files[name] and sim.files[name].text or sim.latest_texts[name]
  end, options.report)
  for _, pack in ipairs(sim.packs) do
    sim.pack_by_id[pack.id] = pack
    sim.environments[pack.id] = environment(sim, pack)
    sim.state.tables[pack.id] = {}
    sim.state.random[pack.id] = random.stream(sim.seed, pack.id)
    storage.open(sim, pack, options.stored and options.stored[pack.id])
  end
  text.sim = sim
  sim:lend_to_c_modules()
  loader.load_missing(sim)
  return sim
end

---C modules find assets, motions and formations by name, in whichever simulation was made last.
---@private
function Simulation:lend_to_c_modules()
  ---@diagnostic disable-next-line: duplicate-set-field
  assets.read = function(name, beside)
    return saved_assets.read(self, name, beside)
  end
  native_flock.share(function(registry, name)
    local entry = definitions.find(self, registry, name)
    if entry then return entry.value end
    return nil, name ~= "none" and definitions.bare_names(self, registry) or nil
  end)
end

---@return alula.Index
function Simulation:index()
  self.cached_index = self.cached_index or definitions.build_index(self)
  return self.cached_index
end

function Simulation:forget_definitions()
  self.cached_index, self.tuned = nil, {}
end

---@return integer
function Simulation:new_id()
  self.state.last_id = self.state.last_id + 1
  return self.state.last_id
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
  local state = self.state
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
  if state.level then
    state.level.ticks = state.level.ticks + 1
    for _, record in ipairs(state.level.layout.ticking) do
      events.call(self, record.kind, record.kind.value.tick, record.object, Simulation.DT)
    end
  end
  events.fire(self, "tick", Simulation.DT)

  local next_level = state.next_level
  state.next_level = nil
  if next_level then levels.start(self, next_level) end
  if state.ticks % TICKS_BETWEEN_AUDITS == 0 then state_tables.audit(self) end
end

---Fires one of the engine's events under the rules of drawing.
---@param event string
---@param ... any
function Simulation:fire_drawing(event, ...)
  self.drawing, self.stream = true, self.draw_stream
  events.fire(self, event, ...)
  self.drawing, self.stream = false, nil
end

---@param alpha number how far the frame lies between the last two ticks
---@param seconds number since the last frame
function Simulation:draw(alpha, seconds)
  self.drawing, self.stream = true, self.draw_stream
  events.fire(self, "draw", alpha, seconds)
  for _, record in ipairs(self.state.level and self.state.level.layout.records or {}) do
    local draw = record.kind.value.draw
    if draw then events.call(self, record.kind, draw, record.object, alpha, seconds) end
  end
  self.drawing, self.stream = false, nil
end

return Simulation
