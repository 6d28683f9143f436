-- Flies a shared run again, in a simulation of its own, to see whether it gives its result.
local levels = require "alula.sim.levels"
local new_simulation = require "alula.api.new_simulation"
local order = require "alula.base.order"
local preferences = require "alula.saves.preferences"
local run_keeper = require "alula.replay.run_keeper"
local system = require "alula.native.system"

---@class alula.RunCheck
---@field run alula.Run
---@field differences string[] the ids of the packs that differ from the run's
---@field verdict? "confirmed"|"differs"|"tuned"
---@field ticks integer flown so far
---@field private sim alula.Simulation
---@field private samples string[]
---@field package result? alula.RunResult
local RunCheck = {}
RunCheck.__index = RunCheck

---@param run alula.Run
---@param packs alula.Pack[]
---@return alula.Pack[] those that the run names too
---@return string[] differences
local function compare(run, packs)
  local unmatched, shared, differences = {}, {}, {}
  for _, pack in pairs(run.packs) do
    unmatched[pack.id] = pack.hash
  end
  for _, pack in ipairs(packs) do
    if unmatched[pack.id] then table.insert(shared, pack) end
    if unmatched[pack.id] ~= pack:hash() then table.insert(differences, pack.id) end
    unmatched[pack.id] = nil
  end
  for id in order.pairs(unmatched) do
    table.insert(differences, id)
  end
  return shared, differences
end

---@param sim alula.Simulation
---@param overrides alula.Overrides?
---@return boolean whether a player could have chosen each of these
local function are_settings(sim, overrides)
  local tunables = sim.code:registry("tunable").entries
  for name, value in pairs(overrides or {}) do
    local spec = tunables[name] and tunables[name].value
    if spec and (not spec.tab or preferences.check(spec, value)) then return false end
  end
  return true
end

---@param run alula.Run whose level is among the packs
---@param packs alula.Pack[] in load order
---@return alula.RunCheck
function RunCheck.new(run, packs)
  local shared, differences = compare(run, packs)
  local self = setmetatable({ run = run, differences = differences, ticks = 0 }, RunCheck)
  local function ignore() end
  local sim = new_simulation { packs = shared, seed = run.seed, print = ignore, report = ignore }
  self.sim, self.samples = sim, {}
  function sim.host.on_result(result)
    self.result = result
  end
  if not are_settings(sim, run.settings) then
    self.verdict = "tuned"
    return self
  end
  sim.state.overrides, sim.tuned, sim.state.ticks = run.settings, {}, run.began.ticks
  for id, stream in pairs(sim.state.random) do
    stream.position = (run.began.random[id] or stream).position
  end
  if not levels.start(sim, run.level, run.data) then self.verdict = "differs" end
  return self
end

---@private
function RunCheck:tick()
  local sim, claimed = self.sim, self.run.result
  local level, frame = sim.state.level, self.run.frames[self.ticks + 1]
  if not frame then
    local result = self.result
    local agrees = result and result.value == claimed.value and result.text == claimed.text
    self.verdict = agrees and "confirmed" or "differs"
  elseif not are_settings(sim, frame.overrides) then
    self.verdict = "tuned"
  else
    self.ticks, self.result = self.ticks + 1, nil
    sim:tick(frame)
    if sim.state.level == level then run_keeper.sample(self.samples, sim) end
  end
end

---@param seconds number of real time to spend on it
function RunCheck:advance(seconds)
  local deadline = system.now() + seconds
  while not self.verdict and system.now() < deadline do
    self:tick()
  end
end

---What the game is told. A confirmed run's ghost is the flight that has just been flown.
---@return alula.ReceivedRun
function RunCheck:received()
  local run, confirmed = self.run, self.verdict == "confirmed"
  return {
    level = run.level,
    data = run.data,
    value = run.result.value,
    text = run.result.text,
    confirmed = confirmed,
    ghost = confirmed and table.concat(self.samples, " ") or run.ghost,
  }
end

return RunCheck
