-- The problems that show in a pack's files without running them, on every line, reached or not.
local bytecode = require "alula.sandbox.bytecode"
local check = require "alula.base.check"
local literals = require "alula.linter.literals"
local manifest = require "alula.packs.manifest"
local program = require "alula.script.program"
local read_asset = require "alula.packs.find_asset"
local sandbox = require "alula.sandbox.environment"

---@class alula.Inspection
---@field pack alula.Pack
---@field packs alula.Pack[] those that load with it
---@field pack_by_id table<string, alula.Pack>
---@field report alula.Report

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
local function check_module(inspection, at, wanted)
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
  local path = (module or wanted):gsub("%.", "/") .. ".lua"
  local real = pack:find(path)
  if real then
    compare_case(inspection, at, path, real)
    return
  end
  local hint = program.suggest_module(pack, module or wanted)
  inspection.report:problem(at, "there is no module '%s', as there is no %s%s", wanted, path, hint)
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

---@param inspection alula.Inspection
---@param chunk function
---@param name string
local function check_globals(inspection, chunk, name)
  bytecode.each(chunk, function(operation, line, global)
    local complaint = global and sandbox.complaint_about(global, operation == "GSET")
    if complaint then inspection.report:problem({ file = name, line = line }, "%s", complaint) end
  end)
end

---@param inspection alula.Inspection
---@param path string
local function check_script(inspection, path)
  local name, text = inspection.pack:label() .. "/" .. path, inspection.pack:read(path) or ""
  local is_data = path:lower():find("^text/[^/]*$")
  local compiled, chunk = pcall(sandbox.compile, text, name, not is_data and {} or nil)
  if not compiled then inspection.report:add(tostring(chunk)) end
  if is_data or not compiled then return end
  check_globals(inspection, chunk, name)
  for _, literal in ipairs(literals(text)) do
    local at, value = { file = name, line = literal.line }, literal.value
    if literal.is_whole and literal.before:find("%f[%w_.:]require%s*%(?%s*$") then
      check_module(inspection, at, value)
    elseif literal.is_whole and names_an_asset(value) then
      check_asset(inspection, at, value)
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
  local pack = inspection.pack
  for _, key in ipairs(pack:matching(".*")) do
    local path = assert(pack:find(key))
    check_name(inspection, path)
    if key:find("%.lua$") and key ~= "pack.lua" then check_script(inspection, path) end
  end
  local at = { file = pack:label() .. "/pack.lua" }
  at.line = manifest.line_of(pack:read("pack.lua") or "", "exports")
  for module in pairs(pack.manifest and pack.manifest.exports or {}) do
    if not pack:find(module:gsub("%.", "/") .. ".lua") then check_module(inspection, at, module) end
  end
end
