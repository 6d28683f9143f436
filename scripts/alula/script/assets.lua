-- Reloads assets. For each it remembers which scripts read it, and its last good bytes.
local display = require "alula.native.display"
local find_asset = require "alula.packs.find_asset"
local graphics = require "alula.graphics"
local json = require "alula.json"

local assets = {}

---@class alula.Asset
---@field bytes? string nil while the file is missing
---@field readers table<string, true> the files that asked for it
---@field referrers table<string, true> the assets that refer to it

---@param name string "pack:path", or a stock path
---@return string key the same for every spelling
local function key_of(name)
  return (name:lower():gsub(":", "/", 1))
end

---Gives the bytes last found good, so that a broken save changes nothing until it is mended.
---@param code alula.Code
---@param name string
---@param beside? string
---@return string? bytes
---@return string name_or_problem
function assets.read(code, name, beside)
  local bytes, resolved = find_asset(code, name, beside)
  local key = key_of(bytes and resolved or resolved:match("^(.-): ") or resolved)
  local asset = code.assets[key] or { readers = {}, referrers = {} }
  local reader = code:calling_file()
  if reader then asset.readers[reader.name] = true end
  if beside then asset.referrers[beside] = true end
  if bytes or reader then code.assets[key] = asset end
  asset.bytes = bytes and (asset.bytes or bytes)
  return asset.bytes, resolved
end

---@param name string
---@return string? problem
local function try_shader(name)
  local stage = name:find("%.vert$") and "vertex_shader" or "shader"
  if not display.info() then return end
  display.begin_frame(0)
  local material = graphics.material { [stage] = name }
  graphics.draw(graphics.primitive { size = { 1e5, 1e5, 1e5 } }, { material = material })
  display.render()
  return display.problems()[1]
end

---@param module string
---@param loader string
---@return fun(name: string): string?
local function trial_by(module, loader)
  return function(name)
    local problem = select(2, require(module)[loader](name))
    display.problems()
    return problem
  end
end

---@param name string
---@param bytes string
---@return string? problem
local function try_json(name, bytes)
  local problem = select(2, json.decode(bytes))
  return problem and name .. ": " .. problem
end

---@type table<string, fun(name: string, bytes: string): string?> by extension; each gives the problem
local TRIALS = { frag = try_shader, vert = try_shader, json = try_json }
for extensions, trial in pairs {
  ["png jpg jpeg"] = trial_by("alula.graphics", "texture"),
  ["ttf otf"] = trial_by("alula.graphics", "font"),
  ["glb gltf obj"] = trial_by("alula.model", "load"),
  ["wav ogg flac opus"] = trial_by("alula.audio", "load"),
} do
  for extension in extensions:gmatch("%S+") do
    TRIALS[extension] = trial
  end
end

---Test-loads an asset by itself, or else as part of each model or shader that refers to it.
---@param code alula.Code
---@param name string
---@param tried table<string, true>
---@return string? problem
local function try(code, name, tried)
  local asset = code.assets[key_of(name)]
  -- No script reads the shaders of the renderer's own passes, which would not suit a material.
  if tried[name] or not (asset and next(asset.readers)) then return end
  tried[name] = true
  local trial = TRIALS[name:lower():match("[^.]*$")]
  if trial then return trial(name, asset.bytes or "") end
  for referrer in pairs(asset.referrers) do
    local problem = try(code, referrer, tried)
    if problem then return problem end
  end
end

---@param code alula.Code
---@param file string "PACK/PATH", or a stock path
---@param bytes string as saved
---@return table<string, true> readers the files that must run again
---@return string? problem if there is one, the earlier bytes stay in use
function assets.adopt(code, file, bytes)
  local is_stock = not code.pack_by_id[file:match("^[^/]*")]
  local key, path = key_of(file), file:match("^[^/]*/(.*)$")
  -- A new file can stand in for a stock one, or for another pack's.
  local replaced = code.assets[key_of((path:gsub("^replace/", "")))]
  local asset = code.assets[key] or replaced and { readers = replaced.readers, referrers = {} }
  if not asset or asset.bytes == bytes then return {} end
  local earlier = asset.bytes
  code.assets[key], asset.bytes = asset, bytes
  local problem = try(code, is_stock and file or (file:gsub("/", ":", 1)), {})
  if not problem and (is_stock or path:find("^shaders/") or path:find("^assets/fonts/")) then
    problem = display.info() and select(2, display.reload())
  end
  if problem and earlier then
    asset.bytes = earlier
    return {}, problem
  end
  return asset.readers
end

return assets
