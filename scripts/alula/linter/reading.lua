-- The problems that show in a pack's files without running them, on every line, reached or not.
local bytecode = require "alula.sandbox.bytecode"
local check = require "alula.base.check"
local literals = require "alula.linter.literals"
local manifest = require "alula.packs.manifest"
local program = require "alula.script.program"
local read_asset = require "alula.packs.find_asset"
local sandbox = require "alula.sandbox.environment"
local undeclared = require "alula.sandbox.undeclared"

---@class alula.Inspection
---@field pack alula.Pack
---@field packs alula.Pack[] those that load with it
---@field pack_by_id table<string, alula.Pack>
---@field report alula.Report
---@field globals? table<string, true> those that its files set
---@field preloaded? table<string, true> the modules that they add to package.preload
---@field search_path? string what they add to package.path

local ASSET_ENDINGS = {}
for ending in ("png jpg jpeg glb gltf obj ogg wav flac otf ttf frag vert glsl"):gmatch("%S+") do
  ASSET_ENDINGS[ending] = true
end

---@param inspection alula.Inspection
---@param at alula.Origin
---@param written string
---@param real string
local function compare_case(inspection, at, written, real)
  if written ~= real and written:lower() == real:lower() then
    inspection.report:warning(at, "%s and %s differ in case; spell them alike", written, real)
  end
end

---@param inspection alula.Inspection
---@param at alula.Origin
---@param wanted string
---@param in_library? boolean which may never need it
local function check_module(inspection, at, wanted, in_library)
  local pack = inspection.pack
  local id, module = wanted:match("^([^:]*):(.*)$")
  if wanted:find("^alula%.") or (id and not pack.manifest) then return end
  if id and id ~= pack.id then
    local owner = inspection.pack_by_id[id]
    if not pack.manifest.requires[id] and not pack.manifest.optional[id] then
      inspection.report:problem(at, "to require '%s', add %s to `requires` in pack.lua", wanted, id)
    elseif owner and not owner.manifest.exports[module:lower()] then
      inspection.report:problem(at, "%s does not export '%s'", id, module)
    end
    return
  end
  local paths = program.paths_of(module or wanted, inspection.search_path)
  for _, path in ipairs(paths) do
    local real = pack:find(path)
    if real then
      compare_case(inspection, at, path, real)
      return
    end
  end
  if sandbox.STANDARD.package.loaded[wanted] or inspection.preloaded[wanted] then return end
  local hint, report = program.suggest_module(pack, module or wanted), inspection.report
  local say = in_library and report.warning or report.problem
  say(report, at, "there is no module '%s', as there is no %s%s", wanted, paths[1], hint)
end

---A script may join the folder's name to it later. If it does not, loading it will tell.
---@param pack alula.Pack
---@param name string
---@return boolean
local function lies_in_a_folder(pack, name)
  return pack:matching("^.*/" .. name:lower():gsub("%p", "%%%0") .. "$")[1] ~= nil
end

---@param inspection alula.Inspection
---@param at alula.Origin
---@param name string
local function check_asset(inspection, at, name)
  local id, path = name:match("^([%w_-]+):(.*)$")
  local own = inspection.pack:label()
  if id and not inspection.pack_by_id[id] then return end
  local bytes, found = read_asset(inspection, id and name or own .. ":" .. name)
  if bytes then
    compare_case(inspection, at, path or name, found:match(":(.*)"))
  elseif id or not (read_asset(inspection, name) or lies_in_a_folder(inspection.pack, name)) then
    local ending = "^.*%." .. name:lower():match("%w+$") .. "$"
    local hint = check.suggest(path or name, inspection.pack_by_id[id or own]:matching(ending))
    inspection.report:problem(at, "%s%s", found, hint)
  end
end

---@param text string
---@return boolean
local function names_an_asset(text)
  local is_sentence = text:find(" ") and not text:find("^[^ ]*/")
  return ASSET_ENDINGS[text:lower():match("[^/.]%.(%w+)$")]
    and not is_sentence
    and not text:find("%%")
end

---Notes what one file makes available to the others.
---@param inspection alula.Inspection
---@param chunk function
---@param text string
local function note_provided(inspection, chunk, text)
  bytecode.each(chunk, function(operation, _, global)
    if operation == "GSET" then inspection.globals[global] = true end
  end)
  for _, pattern in ipairs {
    "_G%.([%w_]+)%s*=[^=]",
    "rawset%s*%(%s*_G%s*,%s*.([%w_]+)",
    "%f[%w_]module%s*%(?%s*[\"']([%w_]+)",
  } do
    for name in text:gmatch(pattern) do
      inspection.globals[name] = true
    end
  end
  for _, literal in ipairs(text:find("package", 1, true) and literals(text) or {}) do
    if literal.value:find("%?.*%.lua") then
      inspection.search_path = inspection.search_path .. ";" .. literal.value
    end
    if literal.before:find("%.preload%s*%[%s*$") then inspection.preloaded[literal.value] = true end
  end
end

---@param inspection alula.Inspection
---@param chunk function
---@param name string
---@param is_strict boolean
local function check_globals(inspection, chunk, name, is_strict)
  local report, last_read = inspection.report, nil
  bytecode.each(chunk, function(operation, line, global, field)
    local at, library =
      { file = name, line = line },
      field and undeclared.is_withheld(last_read) and sandbox.STANDARD[last_read]
    if is_strict and library and library[field] == nil then
      report:warning(at, "%s", undeclared.explain(last_read .. "." .. field))
    end
    last_read = global
    if not global or sandbox.STANDARD[global] ~= nil then return end
    local is_withheld = undeclared.is_withheld(global)
    if operation == "GSET" and is_strict then
      report:warning(at, "this sets the global '%s'; is its `local` missing?", global)
    elseif not inspection.globals[global] and (is_strict or not is_withheld) then
      local say = is_strict and not is_withheld and report.problem or report.warning
      say(report, at, "%s", undeclared.explain(global))
    end
  end)
end

---@param inspection alula.Inspection
---@param path string
---@return fun()? check to call once every file has been compiled
local function compile_script(inspection, path)
  local name, text = inspection.pack:label() .. "/" .. path, inspection.pack:read(path) or ""
  local is_data = path:lower():find("^text/[^/]*$")
  local compiled, chunk = pcall(sandbox.compile, text, name, not is_data and {} or nil)
  if not compiled then inspection.report:add(tostring(chunk)) end
  if is_data or not compiled then return end
  note_provided(inspection, chunk, text)
  return function()
    local is_strict = undeclared.is_error_in(name, text)
    check_globals(inspection, chunk, name, is_strict)
    for _, literal in ipairs(literals(text)) do
      local at, value = { file = name, line = literal.line }, literal.value
      if literal.is_whole and literal.before:find("%f[%w_.:]require%s*%(?%s*$") then
        check_module(inspection, at, value, not is_strict)
      elseif literal.is_whole and names_an_asset(value) then
        check_asset(inspection, at, value)
      end
    end
  end
end

-- The runtime looks for these by name.
local KNOWN_NAMES = { "^pack%.lua$", "^main%.lua$", "^levels/", "^text/", "^replace/" }

---@param inspection alula.Inspection
---@param path string
local function check_name(inspection, path)
  local at = { file = inspection.pack:label() .. "/" .. path, line = 1 }
  for _, pattern in ipairs(KNOWN_NAMES) do
    local usual = path:lower():match(pattern)
    if usual then compare_case(inspection, at, path:sub(1, #usual), usual) end
  end
  local id, replaced = path:lower():match("^replace/([^/]*)/(.*)$")
  local owner = inspection.pack_by_id[id]
  if owner and not (owner:find(replaced) and not replaced:find("%.lua$")) then
    inspection.report:warning(at, "%s has no asset %s to replace", id, replaced)
  end
end

---@param inspection alula.Inspection
return function(inspection)
  local pack, checks = inspection.pack, {}
  inspection.globals, inspection.preloaded, inspection.search_path = {}, {}, ""
  for _, key in ipairs(pack:matching(".*")) do
    local path = assert(pack:find(key))
    check_name(inspection, path)
    if key:find("%.lua$") and key ~= "pack.lua" then
      checks[#checks + 1] = compile_script(inspection, path)
    end
  end
  for _, check_script in ipairs(checks) do
    check_script()
  end
  local at = { file = pack:label() .. "/pack.lua" }
  at.line = manifest.line_of(pack:read("pack.lua") or "", "exports")
  for module in pairs(pack.manifest and pack.manifest.exports or {}) do
    if not pack:find(module:gsub("%.", "/") .. ".lua") then check_module(inspection, at, module) end
  end
end
