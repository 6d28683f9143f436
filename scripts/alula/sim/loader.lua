-- Loads the packs at the start, and their files again when they are saved.
local assets = require "alula.script.assets"
local context = require "alula.base.context"
local definitions = require "alula.script.definitions"
local events = require "alula.sim.events"
local files = require "alula.base.files"
local levels = require "alula.sim.levels"
local load_order = require "alula.packs.load_order"
local order = require "alula.base.order"
local system = require "alula.native.system"
local transaction = require "alula.sim.transaction"
local tuning = require "alula.sim.tuning"

local loader = {}

-- Each transaction saves the whole state, so one for each pack would take quadratic time. Once this
-- many packs have loaded, the next ones are loaded several at a time.
local PACKS_FOR_EACH_IN_A_BATCH = 8

---@param pack alula.Pack
---@param ready table<string, boolean> by id
---@return boolean
local function has_what_it_needs(pack, ready)
  for id in pairs(pack.manifest.requires) do
    if not ready[id] then return false end
  end
  return true
end

---@param sim alula.Simulation
---@param mains string[]
---@param has_run table<string, true> those that have printed already; it gains the rest
---@return alula.Problem?
---@return integer count of those that ran before any failure
local function load_together(sim, mains, has_run)
  local count, print = 0, sim.host.print
  local problem = transaction.run(sim, function()
    for _, main in ipairs(mains) do
      sim.host.print, has_run[main] = has_run[main] and function() end or print, true
      transaction.load_root(sim, main)
      definitions.verify(sim.code)
      tuning.verify(sim)
      count = count + 1
    end
    return {}
  end)
  sim.host.print = print
  return problem, count
end

---Loads each pack that is not running yet, then the first level. What depends on a broken pack waits
---for it, so that one mistake gives one message.
---@param sim alula.Simulation
function loader.load_missing(sim)
  local code, ready, failed, has_run = sim.code, {}, {}, {}
  local done, loaded, singly_until = 0, 0, 0
  while done < #code.packs do
    local size = done < singly_until and 1 or 1 + math.floor(loaded / PACKS_FOR_EACH_IN_A_BATCH)
    local mains, last = {}, done
    while last < #code.packs and #mains < size do
      last = last + 1
      local pack = code.packs[last]
      local main = code:main_of(pack)
      ready[pack.id] = has_what_it_needs(pack, ready) and not failed[main]
      if ready[pack.id] and main and not code.files[main] then table.insert(mains, main) end
    end
    local problem, count
    if mains[1] then
      problem, count = load_together(sim, mains, has_run)
    end
    if not problem then
      done, loaded = last, loaded + #mains
    elseif count < #mains or #mains == 1 then
      failed[mains[math.min(count + 1, #mains)]] = true
      code.problems:add(problem)
    else
      -- The failure came after all of them had run, so it could be any one's.
      singly_until = last
    end
  end
  local first = sim.first_level
  if first and ready[first:match("^[^:]*")] and levels.start(sim, first) then
    sim.first_level = nil
  end
end

---The changed files, and all that require them.
---@param sim alula.Simulation
---@param changed table<string, string>
---@return table<string, string> texts
local function affected_by(sim, changed)
  local texts, queue = {}, order.keys(changed)
  for _, name in ipairs(queue) do
    texts[name] = changed[name]
  end
  local holders = {}
  for _, file in pairs(sim.code.files) do
    for name in pairs(file.requires) do
      holders[name] = holders[name] or {}
      table.insert(holders[name], file)
    end
    -- It may have used a global without requiring the file that sets it.
    for _, setter in pairs(sim.code.globals[file.pack.id] or {}) do
      holders[setter] = holders[setter] or {}
      table.insert(holders[setter], file)
    end
  end
  for _, name in ipairs(queue) do
    for _, holder in ipairs(holders[name] or {}) do
      if not texts[holder.name] then
        texts[holder.name] = holder.text
        table.insert(queue, holder.name)
      end
    end
  end
  return texts
end

---@param sim alula.Simulation
---@param changed table<string, string> new texts, by file
---@return alula.Problem?
---@return table<string, string> texts of all that ran
local function run_again(sim, changed)
  local texts = affected_by(sim, changed)
  local problem = transaction.run(sim, function()
    local roots = {}
    for _, root in ipairs(sim.code:roots()) do
      if sim.code.files[root] then table.insert(roots, root) end
    end
    for name in pairs(texts) do
      sim.code.files[name] = nil
    end
    sim.code.staged_texts = texts
    sim.code:forget_index()
    return roots
  end)
  if not problem then events.fire(sim, "alula:reloaded") end
  return problem, texts
end

---@param sim alula.Simulation
---@param changed table<string, string> new texts, by file
---@return alula.Problem?
local function swap_in(sim, changed)
  local problem, texts = run_again(sim, changed)
  if problem then return problem end
  for name in pairs(changed) do
    sim.code.refused_texts[name] = nil
  end
  -- A bad adjustment, or a bad result from a wrap, fails in the pack that it was meant for.
  local required = {}
  for name in pairs(texts) do
    for id in pairs(sim.code.files[name] and sim.code.files[name].pack.manifest.requires or {}) do
      required[id] = true
    end
  end
  sim.code.problems:clear(function(listed)
    for name in pairs(listed.files) do
      if texts[name] or required[name:match("^[^/]*")] and next(listed.suspends) then
        return true
      end
    end
  end)
end

---@param sim alula.Simulation
---@param pack alula.Pack
---@return string? problem
local function reread_manifest(sim, pack)
  local manifest, problem = pack:read_manifest()
  if not manifest then return problem end
  if manifest.id ~= pack.id then return pack.id .. "/pack.lua:1: a new id needs a restart" end
  local earlier = pack.manifest
  pack.manifest = manifest
  local sorted, refusals = load_order.resolve(sim.code.packs)
  if refusals[1] then
    pack.manifest = earlier
    return refusals[1]
  end
  sim.code.packs = sorted
end

---@param sim alula.Simulation
---@param name string
---@param bytes string
---@param saved table<string, string> gains the files that read it
local function reread_asset(sim, name, bytes, saved)
  sim.code.problems:clear(function(problem)
    return problem.files[name] or problem.headline:find(name:gsub("/", ":", 1), 1, true) == 1
  end)
  local outer = context.enter(sim.code.context)
  local readers, problem = assets.adopt(sim.code, name, bytes)
  context.enter(outer)
  if problem then sim.code.problems:say(problem, name) end
  for reader in pairs(readers) do
    saved[reader] = saved[reader] or sim.code.files[reader] and sim.code.files[reader].text
  end
end

---@param sim alula.Simulation
---@param names string[]
---@return table<string, string> texts of the loaded files that need to run again
---@return boolean any_text whether anything was saved at all
local function read_saved(sim, names)
  local saved, any_text = {}, false
  for _, name in ipairs(names) do
    local id, path = name:match("^([^/]*)/(.*)$")
    local pack = sim.code.pack_by_id[id]
    local text = pack and pack:read(path) or not pack and files.read(system.stock .. "/" .. name)
    -- Editors empty or delete a file just before they write it.
    local loaded = sim.code.files[name]
    local is_own_save = pack and pack.drafts[path] and loaded and loaded.text == text
    if text and text ~= "" and not (is_own_save and not sim.code.refused_texts[name]) then
      any_text = true
      if sim.code.files[name] then saved[name] = text end
      if not name:lower():find("%.lua$") then reread_asset(sim, name, text, saved) end
      if path:lower() == "pack.lua" then
        sim.code.problems:clear(function(problem)
          return problem.files[name]
        end)
        local problem = reread_manifest(sim, pack)
        if problem then sim.code.problems:say(problem, name) end
        for other, file in pairs(problem and {} or sim.code.files) do
          saved[other] = saved[other] or sim.code.refused_texts[other] or file.text
        end
      end
    end
  end
  return saved, any_text
end

---@param sim alula.Simulation
---@param names string[] the files that were saved, as "PACK/PATH" or a stock path
---@return string[] names of those that have run again
function loader.reload(sim, names)
  local saved, any_text = read_saved(sim, names)
  if not any_text then return {} end
  local before = {}
  for name, file in pairs(sim.code.files) do
    before[name] = file
  end
  sim.code.cache = {}
  sim.code.problems:clear(function(problem)
    return problem.from_loading
  end)

  -- Files refused earlier may have been waiting for this one, so all are tried together first.
  local waiting = sim.code.refused_texts
  for name in pairs(waiting) do
    if not sim.code.files[name] then waiting[name] = nil end
  end
  for name, text in pairs(saved) do
    waiting[name] = text
  end
  local problem = next(waiting) and swap_in(sim, waiting)
  if problem then
    local others_wait = #order.keys(waiting) > #order.keys(saved)
    local own_problem = others_wait and next(saved) and swap_in(sim, saved)
    if own_problem then sim.code.problems:add(own_problem) end
    sim.code.problems:add(problem)
  end
  loader.load_missing(sim)
  local renewed = {}
  for name, file in order.pairs(sim.code.files) do
    if before[name] ~= file then table.insert(renewed, name) end
  end
  return renewed
end

---Runs a file again with other text. If that fails, nothing has changed and nothing is reported.
---@param sim alula.Simulation
---@param name string
---@param text string
---@return alula.Problem?
function loader.try(sim, name, text)
  sim.code.cache = {}
  return swap_in(sim, { [name] = text })
end

---Runs files again as they are given, for a simulation that has gone back to before they were saved.
---@param sim alula.Simulation
---@param texts table<string, string>
function loader.bring_forward(sim, texts)
  local loaded = {}
  for name, text in pairs(texts) do
    loaded[name] = sim.code.files[name] and text
  end
  local problem = next(loaded) and run_again(sim, loaded)
  if problem then sim.code.problems:add(problem) end
  loader.load_missing(sim)
end

return loader
