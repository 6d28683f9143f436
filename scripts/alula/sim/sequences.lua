-- Runs sequences. The steps are definitions, and how far each run has got is plain state, so a run
-- survives a reload and a rewind.
local check = require "alula.base.check"
local guard = require "alula.script.guard"

local sequences = {}

---@class alula.SequenceStep
---@field kind string
---@field label string finds the step again after others are added or deleted
---@field steps? alula.SequenceStep[] of a "list", "together" or "times"
---@field count? integer of "times"
---@field advance? fun(progress: alula.Progress, run: alula.SequenceRun, ticks: integer): boolean? true once done
---@field line? fun(): alula.Line
---@field view? fun(progress: alula.Progress, run: alula.SequenceRun, ticks: number, alpha: number): table

---How far one step has got.
---@class alula.Progress
---@field kind string
---@field label string
---@field began integer the tick
---@field done? boolean
---@field at? integer the step of a list that is running, or the round of "times"
---@field length? integer of the list, when `at` was last right
---@field inner alula.Progress[]
---@field from? any where an ease started

---@class alula.SequenceRun
---@field name string
---@field data table
---@field progress alula.Progress
---@field in_level boolean
---@field skipping? boolean
---@field busy? boolean one of its steps is being called
---@field ended? boolean

local MOST_RUNS = 10000

---@param sim alula.Simulation
---@param step alula.SequenceStep
---@param progress? alula.Progress
---@return alula.Progress progress new unless it is for a step of this kind
local function progress_of(sim, step, progress)
  if not progress or progress.kind ~= step.kind then
    return { kind = step.kind, label = step.label, began = sim.state.ticks, inner = {} }
  end
  progress.label = step.label
  return progress
end

---@param steps alula.SequenceStep[]
---@param progress alula.Progress of the list
---@return integer at where the running step now is, in a list that may have been edited
local function find_place(steps, progress)
  local at, running = progress.at or 1, progress.inner[1]
  if not running or progress.length == #steps then return at end
  local direction = #steps > progress.length and 1 or -1
  for distance = math.abs(#steps - progress.length), 0, -1 do
    local step = steps[at + direction * distance]
    if step and step.label == running.label then return at + direction * distance end
  end
  return at
end

---@alias alula.Advance fun(sim: alula.Simulation, run: alula.SequenceRun, step: table, progress: table): boolean?

---@type alula.Advance
local advance

---@type table<string, alula.Advance>
local GROUPS = {}

function GROUPS.list(sim, run, step, progress)
  local steps = assert(step.steps)
  progress.at, progress.length = find_place(steps, progress), #steps
  while steps[progress.at] do
    progress.inner[1] = progress_of(sim, steps[progress.at], progress.inner[1])
    if not advance(sim, run, steps[progress.at], progress.inner[1]) then return false end
    progress.at, progress.inner[1] = progress.at + 1, nil
  end
  return true
end

function GROUPS.together(sim, run, step, progress)
  local all_done = true
  for i, branch in ipairs(step.steps) do
    local inner = progress_of(sim, branch, progress.inner[i])
    progress.inner[i] = inner
    inner.done = inner.done or advance(sim, run, branch, inner)
    all_done = all_done and inner.done == true
  end
  return all_done
end

function GROUPS.times(sim, run, step, progress)
  progress.at = progress.at or 1
  while progress.at <= step.count do
    progress.inner[1] = progress_of(sim, step.steps[1], progress.inner[1])
    if not advance(sim, run, step.steps[1], progress.inner[1]) then return false end
    progress.at, progress.inner[1] = progress.at + 1, nil
  end
  return true
end

function advance(sim, run, step, progress)
  if run.ended then return false end
  if not step.advance then return GROUPS[step.kind](sim, run, step, progress) end
  -- A step that fails holds the run there, until its file is mended.
  local _, done =
    guard.call(sim.code, step.advance, progress, run, sim.state.ticks - progress.began)
  return done
end

---@param sim alula.Simulation
---@param run alula.SequenceRun
---@return alula.SequenceStep? steps nil if the definition has been deleted
local function steps_of(sim, run)
  local entry = sim.code:registry("sequence").entries[run.name]
  return entry and entry.value
end

---@param sim alula.Simulation
---@param run alula.SequenceRun
local function advance_run(sim, run)
  if run.busy or run.ended then return end
  local steps = steps_of(sim, run)
  run.busy = true
  if not steps or advance(sim, run, steps, run.progress) then run.ended = true end
  run.busy = nil
end

---@param sim alula.Simulation
function sequences.tick(sim)
  local runs, kept = sim.state.sequences, 0
  for i = 1, #runs do
    advance_run(sim, runs[i])
  end
  for i = 1, #runs do
    local run = runs[i]
    runs[i] = nil
    if not run.ended then
      kept = kept + 1
      runs[kept] = run
    end
  end
end

---Runs as far as the first step that takes time, so that the next frame already shows that step.
---@param sim alula.Simulation
---@param name string
---@param data table
function sequences.start(sim, name, data)
  local runs = sim.state.sequences
  if #runs >= MOST_RUNS then check.fail("%d sequences are already running", MOST_RUNS) end
  local run = { name = name, data = data, in_level = sim.state.level ~= nil }
  run.progress = { kind = "list", label = "list", began = sim.state.ticks, inner = {} }
  table.insert(runs, run)
  advance_run(sim, run)
end

---@param sim alula.Simulation
---@param name? string by default, every sequence
---@return alula.SequenceRun[]
function sequences.runs_of(sim, name)
  local found = {}
  for _, run in ipairs(sim.state.sequences) do
    if not run.ended and run.name == (name or run.name) then table.insert(found, run) end
  end
  return found
end

---@param sim alula.Simulation
---@param run alula.SequenceRun
function sequences.skip(sim, run)
  run.skipping = true
  advance_run(sim, run)
end

---@param step alula.SequenceStep
---@param progress alula.Progress?
---@param kind string
---@return alula.SequenceStep?
---@return alula.Progress?
local function find_in(step, progress, kind)
  if not progress or progress.done or progress.kind ~= step.kind then return end
  if step.kind == kind then return step, progress end
  if step.kind == "list" then
    local running = step.steps[find_place(step.steps, progress)]
    if running then return find_in(running, progress.inner[1], kind) end
    return
  end
  for i = #(step.steps or ""), 1, -1 do
    local found, its_progress = find_in(step.steps[i], progress.inner[i], kind)
    if found then return found, its_progress end
  end
end

---The running step of that kind, in the run that started last.
---@param sim alula.Simulation
---@param kind string
---@return alula.SequenceStep?
---@return alula.Progress?
---@return alula.SequenceRun?
function sequences.find(sim, kind)
  local runs = sim.state.sequences
  for i = #runs, 1, -1 do
    local steps = not runs[i].ended and steps_of(sim, runs[i])
    if steps then
      local step, progress = find_in(steps, runs[i].progress, kind)
      if step then return step, progress, runs[i] end
    end
  end
end

return sequences
