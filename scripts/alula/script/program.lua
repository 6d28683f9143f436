-- Runs a pack's files, and gives it `require`.
local check = require "alula.base.check"
local guard = require "alula.script.guard"
local order = require "alula.base.order"
local random = require "alula.script.random"
local sandbox = require "alula.sandbox.environment"
local top_level = require "alula.script.top_level"
local undeclared = require "alula.sandbox.undeclared"
local view = require "alula.base.view"
local watchdog = require "alula.native.watchdog"

local program = {}

local LONGEST_PATH = 1000

---@param code alula.Code
---@param file alula.File
---@param module string the name that it was required by
local function run(code, file, module)
  local chunk =
    sandbox.compile(top_level.instrument(file.text), file.name, code.environments[file.pack.id])
  local scope = { loading = file, stream = random.stream(code.seed, file.name) }
  local result = guard.stage(code, scope, chunk, module)
  if result == nil then result = file.value end
  file.value = result == nil or result
  top_level.name_all(code, file)
end

---@param code alula.Code
---@param file alula.File
local function refuse_cycle(code, file)
  local chain, link = { file.name }, code.loading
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
---@param code alula.Code
---@param name string
---@param module? string the name that it is required by
---@return alula.File
function program.load(code, name, module)
  local file = code.files[name]
  if file and file.running and file.value == nil then refuse_cycle(code, file) end
  if file then return file end

  local id, path = name:match("^([^/]*)/(.*)$")
  local pack = code.pack_by_id[id]
  local text = code.staged_texts[name] or pack:read(path)
  if not text then check.fail("%s cannot be read", name) end
  code.latest_texts[name] = text
  file = {
    name = name,
    pack = pack,
    text = text,
    entries = {},
    requires = {},
    counts = {},
    locals = {},
    is_strict = undeclared.is_error_in(name, text),
  }
  file.running, file.required_by = true, code.loading
  code:add_file(file)
  local outer = top_level.note_in(file.locals)
  local finished, result =
    watchdog.call(run, code, file, module or (path:sub(1, -5):gsub("/", ".")))
  top_level.note_in(outer)
  file.running, file.required_by = false, nil
  if not finished then
    code.files[name] = nil
    code:forget_index()
    guard.pass_on(result)
  end
  return file
end

---@param code alula.Code
---@param pack alula.Pack
---@param id string
---@param module string
---@return alula.Pack
local function check_export(code, pack, id, module)
  if not pack.manifest.requires[id] and not pack.manifest.optional[id] then
    local message = "%s cannot require '%s:%s': add %s to `requires` in its pack.lua"
    check.fail(message, pack.id, id, module, id)
  end
  local owner = code.pack_by_id[id]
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

program.PATH = "./?.lua;./?/init.lua"

---@param module string
---@param search_path? string as in package.path
---@return string[] paths where in a pack it may be
function program.paths_of(module, search_path)
  local paths, stem = {}, module:gsub("%.", "/")
  for template in (program.PATH .. ";" .. (search_path or ""):sub(1, LONGEST_PATH)):gmatch("[^;]+") do
    paths[#paths + 1] = template:gsub("^%./", ""):gsub("%?", { ["?"] = stem })
  end
  return paths
end

---@param code alula.Code
---@param pack alula.Pack
---@param module string
---@param search_path? string
---@return string? name of its file
function program.find(code, pack, module, search_path)
  for _, path in ipairs(program.paths_of(module, search_path)) do
    local name = path:lower():find("%.lua$") and code:file_name(pack, path)
    if name then return name end
  end
end

---@param code alula.Code
---@param pack alula.Pack the one that asks
---@param wanted string "route", "a.b" or "other_pack:module"
---@param search_path? string
---@return any
function program.require(code, pack, wanted, search_path)
  local id, module = wanted:match("^([^:]*):(.*)$")
  local owner = id and id ~= pack.id and check_export(code, pack, id, module) or pack
  module = module or wanted
  local name = program.find(code, owner, module, owner == pack and search_path or nil)
  if not name then
    return check.fail(
      "%s has no module '%s'%s",
      owner.id,
      module,
      program.suggest_module(owner, module)
    )
  end

  local holder = code:calling_file()
  if holder and not holder.requires[name] then
    holder.requires[name] = true
    code:add_entry(holder, { type = "require", name = name })
  end
  local value = program.load(code, name, module).value
  if owner == pack then return value end
  return view.of(value)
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
