-- alula test PACK [PACK...]
local Pack = require "alula.packs.pack"
local guard = require "alula.script.guard"
local load_order = require "alula.packs.load_order"
local new_simulation = require "alula.api.new_simulation"
local open_test = require "alula.testing.api"
local printable = require "alula.base.printable"
local runner = require "alula.app.runner"
local selection = require "alula.packs.selection"
local state_tables = require "alula.sim.state_tables"
local storage = require "alula.sim.storage"
local transaction = require "alula.sim.transaction"

local RANDOM_FLIGHT_SECONDS = 20

---@class alula.Trial one fresh game, for one case
---@field sim alula.Simulation
---@field test table
---@field cases alula.Case[]

---@class alula.Suite
---@field packs alula.Pack[]
---@field subject alula.Pack
---@field seed? number
---@field only string what the name of a case must hold
---@field passed integer
---@field failed integer

---@param suite alula.Suite
---@param spec? string
---@param saved? alula.Stored
---@return alula.Trial
local function new_trial(suite, spec, saved)
  collectgarbage()
  local stored = { [suite.subject.id] = saved }
  local sim, cases = new_simulation { packs = suite.packs, seed = suite.seed, stored = stored }, {}
  local test = open_test(sim, suite.subject, cases)
  sim.code.modules["alula.test"] = test
  if spec and not sim.code.problems.list[1] then
    sim.code.spec_file = spec
    local problem = transaction.run(sim, function()
      return { spec }
    end)
    if problem then sim.code.problems:add(problem) end
  end
  return { sim = sim, test = test, cases = cases }
end

---@param suite alula.Suite
---@param trial alula.Trial
---@param name string
---@param run? function
---@return boolean passed
local function judge(suite, trial, name, run)
  if run then guard.call(trial.sim.code, run) end
  state_tables.audit(trial.sim)
  storage.save_all(trial.sim)
  local passed = not trial.sim.code.problems.list[1]
  print((passed and "ok    " or "FAIL  ") .. printable.line(name))
  suite.passed, suite.failed =
    suite.passed + (passed and 1 or 0), suite.failed + (passed and 0 or 1)
  return passed
end

---@param suite alula.Suite
---@param spec string
local function run_spec(suite, spec)
  local trial = new_trial(suite, spec)
  if #trial.cases == 0 and not trial.sim.code.problems.list[1] then
    trial.sim.code.problems:say(spec .. ":1: this spec has no test.case")
  end
  if trial.sim.code.problems.list[1] then
    judge(suite, trial, spec)
    return
  end
  local is_fresh = true
  for i, case in ipairs(trial.cases) do
    local name = spec .. ": " .. case.name
    if name:find(suite.only, 1, true) then
      trial, is_fresh =
        is_fresh and not case.saved and trial or new_trial(suite, spec, case.saved), false
      -- A migration that fails leaves the spec unloaded.
      judge(suite, trial, name, trial.cases[i] and trial.cases[i].run)
    end
  end
end

---Every pack gets this much, with or without specs of its own.
---@param suite alula.Suite
local function fly_at_random(suite)
  local names = suite.subject:levels()
  names[1] = names[1] or load_order.first_level(suite.packs) or false
  for _, level in ipairs(names) do
    local name = "random flight" .. (level and " in " .. level or "")
    if name:find(suite.only, 1, true) then
      local trial = new_trial(suite)
      judge(suite, trial, name, function()
        if level then trial.test.start(level) end
        trial.test.fly(RANDOM_FLIGHT_SECONDS, trial.test.masher(suite.seed))
      end)
    end
  end
end

---@param request alula.Request
---@return integer status
return function(request)
  local subject, problem = Pack.open(request.named[1])
  local packs
  if subject then
    packs, problem = selection(subject, request)
  end
  if not subject or not packs then
    io.stderr:write(problem or "", "\n")
    return 1
  end

  local suite = { packs = packs, subject = subject, seed = request.seed, passed = 0, failed = 0 }
  suite.only = request.only or ""
  if judge(suite, new_trial(suite), subject.id .. " loads") then
    for _, path in ipairs(subject:matching("^(.*_spec%.lua)$")) do
      local spec = subject.id .. "/" .. subject:find(path)
      -- Where `only` names a spec, no other needs loading to learn its cases.
      if spec:find(suite.only:match("^.*_spec") or "", 1, true) then run_spec(suite, spec) end
    end
    fly_at_random(suite)
    if suite.passed + suite.failed == 1 then
      return runner.fail(("no case has '%s' in its name"):format(suite.only))
    end
  end
  print(("%d passed, %d failed"):format(suite.passed, suite.failed))
  return suite.failed == 0 and 0 or 1
end
