-- The files that are loaded, and `require`.
local check = require "alula.check"
local guard = require "alula.script.guard"
local order = require "alula.script.order"
local random = require "alula.sim.random"
local sandbox = require "alula.script.sandbox"
local view = require "alula.script.view"
local watchdog = require "alula.native.watchdog"

local program = {}

---@class alula.File
---@field name string "PACK/PATH.lua"
---@field pack alula.Pack
---@field text string
---@field entries alula.Entry[] what it declared and required, in order
---@field requires table<string, true>
---@field counts table<string, integer> tells apart declarations that are otherwise alike
---@field value? any what it returned
---@field required_by? alula.File set only while it runs
---@field running? boolean
---@field migrated_to? string the version of its last game.migrate

---@param sim alula.Simulation
---@param file alula.File
---@return any
local function run(sim, file)
  local chunk = sandbox.compile(file.text, file.name, sim.environments[file.pack.id])
  return guard.stage(sim, { loading = file, stream = random.stream(sim.seed, file.name) }, chunk)
end

---@param sim alula.Simulation
---@param file alula.File
local function refuse_cycle(sim, file)
  local chain, link = { file.name }, sim.loading
  while link and link ~= file do
    table.insert(chain, 1, link.name)
    link = link.required_by
  end
  check.fail(
    "these files require each other: %s -> %s; move what they share into a file of its own",
    file.name,
    table.concat(chain, " -> ")
  )
end

---Runs a file, unless it is loaded already.
---@param sim alula.Simulation
---@param name string
---@return alula.File
function program.load(sim, name)
  local file = sim.files[name]
  if file and file.running then refuse_cycle(sim, file) end
  if file then return file end

  local id, path = name:match("^([^/]*)/(.*)$")
  local pack = sim.pack_by_id[id]
  local text = sim.staged_texts[name] or pack:read(path)
  if not text then check.fail("%s cannot be read", name) end
  sim.latest_texts[name] = text
  file = { name = name, pack = pack, text = text, entries = {}, requires = {}, counts = {} }
  file.running, file.required_by = true, sim.loading
  sim.files[name] = file
  local finished, result = watchdog.call(run, sim, file)
  file.running, file.required_by = false, nil
  sim:forget_definitions()
  if not finished then
    sim.files[name] = nil
    guard.pass_on(result)
  end
  file.value = result == nil or result
  return file
end

---@param sim alula.Simulation
---@param pack alula.Pack
---@param path string
---@return string? name
local function name_of(sim, pack, path)
  local real = pack:find(path)
  if real then return pack.id .. "/" .. real end
  -- An editor may have deleted it for a moment, to write it again.
  local name = pack.id .. "/" .. path
  return (sim.files[name] or sim.staged_texts[name]) and name
end

---@param sim alula.Simulation
---@param pack alula.Pack
---@return string? name nil for a pack with only levels or assets
function program.main_of(sim, pack)
  return name_of(sim, pack, "main.lua")
end

---The files that nothing requires, in load order: each pack's main.lua, a spec, and the level.
---@param sim alula.Simulation
---@return string[]
function program.roots(sim)
  local roots = {}
  for _, pack in ipairs(sim.packs) do
    roots[#roots + 1] = program.main_of(sim, pack)
  end
  roots[#roots + 1] = sim.spec_file
  roots[#roots + 1] = sim.state.level and sim.state.level.file
  return roots
end

---@param sim alula.Simulation
---@param pack alula.Pack
---@param id string
---@param module string
---@return alula.Pack
local function check_export(sim, pack, id, module)
  if not pack.manifest.requires[id] and not pack.manifest.optional[id] then
    local message = "%s cannot require '%s:%s': add %s to `requires` in its pack.lua"
    check.fail(message, pack.id, id, module, id)
  end
  local owner = sim.pack_by_id[id]
  if not owner then check.fail("the optional pack %s is not loaded; ask game.has first", id) end
  if not owner.manifest.exports[module:lower()] then
    local exports = table.concat(order.keys(owner.manifest.exports), ", ")
    local message = "%s cannot require '%s:%s': %s does not export it (it exports %s)"
    check.fail(message, pack.id, id, module, id, exports == "" and "nothing" or exports)
  end
  return owner
end

---@param pack alula.Pack
---@param module string
---@return string hint
function program.suggest_module(pack, module)
  local id, exported = module:match("^(.-)[./](.*)$")
  local modules = pack:matching("^(.*)%.lua$")
  for i, path in ipairs(modules) do
    modules[i] = path:gsub("/", ".")
  end
  if pack.manifest and (pack.manifest.requires[id] or pack.manifest.optional[id]) then
    table.insert(modules, id .. ":" .. exported)
  end
  return check.suggest((module:gsub("%.lua$", "")), modules, true)
end

---@param sim alula.Simulation
---@param pack alula.Pack the one that asks
---@param wanted string "route", "a.b" or "other_pack:module"
---@return any
function program.require(sim, pack, wanted)
  local id, module = wanted:match("^([^:]*):(.*)$")
  local owner = id and id ~= pack.id and check_export(sim, pack, id, module) or pack
  module = module or wanted
  local name = name_of(sim, owner, module:gsub("%.", "/") .. ".lua")
  if not name then
    return check.fail(
      "%s has no module '%s'%s",
      owner.id,
      module,
      program.suggest_module(owner, module)
    )
  end

  local holder = program.calling_file(sim)
  if holder and not holder.requires[name] then
    holder.requires[name] = true
    table.insert(holder.entries, { type = "require", name = name })
    sim:forget_definitions()
  end
  local value = program.load(sim, name).value
  if owner == pack then return value end
  return view.of(value)
end

---The file being loaded or, inside a handler, the one whose code is running.
---@param sim alula.Simulation
---@return alula.File?
function program.calling_file(sim)
  if sim.loading then return sim.loading end
  local caller = check.caller()
  return caller and sim.files[caller.file]
end

---A key for a declaration that is the same each time its file is run.
---@param file alula.File
---@param description string
---@return string
function program.key_in(file, description)
  file.counts[description] = (file.counts[description] or 0) + 1
  return description .. " #" .. file.counts[description]
end

return program
