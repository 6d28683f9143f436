-- alula test PACK [PACK...]
local Simulation = require "alula.sim.simulation"
local display = require "alula.native.display"
local gather = require "alula.packs.gather"
local guard = require "alula.script.guard"
local load_order = require "alula.packs.load_order"
local open_test = require "alula.api.test"
local state_tables = require "alula.sim.state_tables"
local system = require "alula.native.system"
local transaction = require "alula.script.transaction"

local RANDOM_FLIGHT_SECONDS = 20

---The named packs and all that they ask for. Nothing else that is installed can sway a result.
---@param found alula.Pack[]
---@param named string[]
---@return alula.Pack[] packs
---@return alula.Pack? subject
local function select_packs(found, named)
  local wanted, packs, subject = {}, {}, nil
  ---@param pack alula.Pack
  local function include(pack)
    if wanted[pack] then return end
    wanted[pack] = true
    table.insert(packs, pack)
    for _, other in ipairs(found) do
      if pack.manifest.requires[other.id] or pack.manifest.optional[other.id] then
        include(other)
      end
    end
  end
  for i, folder in ipairs(named) do
    for _, pack in ipairs(found) do
      if pack.root == system.resolve(folder) then
        include(pack)
        subject = i == 1 and pack or subject
      end
    end
  end
  return packs, subject
end

---@class alula.Trial one fresh game, for one case
---@field sim alula.Simulation
---@field test table
---@field cases alula.Case[]

---@class alula.Suite
---@field packs alula.Pack[]
---@field subject alula.Pack
---@field seed? number
---@field passed integer
---@field failed integer

---@param suite alula.Suite
---@param spec? string
---@return alula.Trial
local function new_trial(suite, spec)
  collectgarbage()
  display.begin_frame(0)
  local sim, cases = Simulation.new { packs = suite.packs, seed = suite.seed }, {}
  local test = open_test(sim, suite.subject, cases)
  sim.modules["alula.test"] = test
  if spec and not sim.problems.standing[1] then
    sim.spec_file = spec
    local problem = transaction.run(sim, function()
      return { spec }
    end)
    if problem then sim.problems:add(problem) end
  end
  return { sim = sim, test = test, cases = cases }
end

---@param suite alula.Suite
---@param trial alula.Trial
---@param name string
---@param run? function
---@return boolean passed
local function judge(suite, trial, name, run)
  if run then guard.call(trial.sim, run) end
  state_tables.audit(trial.sim)
  local passed = not trial.sim.problems.standing[1]
  print((passed and "ok    " or "FAIL  ") .. name)
  suite.passed, suite.failed =
    suite.passed + (passed and 1 or 0), suite.failed + (passed and 0 or 1)
  return passed
end

---@param suite alula.Suite
---@param spec string
local function run_spec(suite, spec)
  local trial = new_trial(suite, spec)
  if #trial.cases == 0 and not trial.sim.problems.standing[1] then
    trial.sim.problems:say(spec .. ":1: this spec has no test.case")
  end
  if trial.sim.problems.standing[1] then
    judge(suite, trial, spec)
    return
  end
  for i = 1, #trial.cases do
    trial = i == 1 and trial or new_trial(suite, spec)
    judge(suite, trial, spec .. ": " .. trial.cases[i].name, trial.cases[i].run)
  end
end

---Every pack gets this much, with or without specs of its own.
---@param suite alula.Suite
local function fly_at_random(suite)
  local names = suite.subject:levels()
  names[1] = names[1] or load_order.first_level(suite.packs) or false
  for _, level in ipairs(names) do
    local trial = new_trial(suite)
    judge(suite, trial, "random flight" .. (level and " in " .. level or ""), function()
      if level then trial.test.start(level) end
      trial.test.fly(RANDOM_FLIGHT_SECONDS, trial.test.masher(suite.seed))
    end)
  end
end

---@param request alula.Request
---@return integer status
return function(request)
  local found, refusals = gather(request)
  local selected, subject = select_packs(found, request.named)
  local packs, unresolved = load_order.resolve(selected)
  if not subject or unresolved[1] or #selected < #request.named then
    io.stderr:write(table.concat(unresolved[1] and unresolved or refusals, "\n"), "\n")
    return 1
  end

  local suite = { packs = packs, subject = subject, seed = request.seed, passed = 0, failed = 0 }
  if judge(suite, new_trial(suite), subject.id .. " loads") then
    for _, path in ipairs(subject:matching("^(.*_spec%.lua)$")) do
      run_spec(suite, subject.id .. "/" .. subject:find(path))
    end
    fly_at_random(suite)
  end
  print(("%d passed, %d failed"):format(suite.passed, suite.failed))
  return suite.failed == 0 and 0 or 1
end
