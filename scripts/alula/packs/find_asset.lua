-- Finds an asset by name among the packs and the stock content, and nowhere else.
local check = require "alula.base.check"
local files = require "alula.base.files"
local names = require "alula.packs.names"
local system = require "alula.native.system"

-- These can be replaced even where the system's Inter stands in for them.
local FONTS = { ["assets/fonts/text.otf"] = true, ["assets/fonts/bold.otf"] = true }

---@param path string
---@return boolean
local function is_stock(path)
  local is_public = path:find("^shaders/") or path:find("^assets/")
  return FONTS[path] or (is_public and system.kind(system.stock .. "/" .. path)) == "file"
end

---@param pack alula.Pack
---@param path string
---@return string? bytes
---@return string name_or_problem
local function read_from(pack, path)
  local bytes, problem = pack:read(path)
  if bytes then return bytes, pack.id .. ":" .. pack:find(path) end
  return nil, ("%s:%s: %s"):format(pack.id, path, problem or "there is no such file")
end

---@param packs alula.Pack[]
---@param path string
---@return alula.Pack?
local function last_with(packs, path)
  for i = #packs, 1, -1 do
    if packs[i]:find(path) then return packs[i] end
  end
end

---"pack:path" is that pack's file, and a bare path is stock content or else the calling pack's. The
---last pack with a file of the same path replaces stock content, and the last with replace/PACK/PATH
---replaces another pack's file. What an asset refers to lies beside it, unless it is one of those.
---@param loaded {packs: alula.Pack[], pack_by_id: table<string, alula.Pack>}
---@param name string
---@param beside? string the asset that refers to this one
---@return string? bytes
---@return string name_or_problem
return function(loaded, name, beside)
  if beside and not is_stock(name:lower()) and not loaded.pack_by_id[name:match("^(.-):")] then
    -- What a replacement refers to is looked for as if it lay where the original does.
    name = (beside:gsub("^[%w_-]+:replace/([^/]+)/", "%1:"):match("^.*[/:]") or "") .. name
  end
  local id, rest = name:match("^([%w_-]+):(.*)$")
  local parts = names.split(rest or name)
  if not parts then return nil, name .. ": this leads outside the pack" end
  local path = table.concat(parts, "/")

  if not id and is_stock(path:lower()) then
    local replacer = last_with(loaded.packs, path)
    if replacer then return read_from(replacer, path) end
    local bytes = files.read(system.stock .. "/" .. path:lower())
    return bytes, bytes and path:lower() or name .. ": there is no such file"
  end
  local caller = check.caller()
  local pack = loaded.pack_by_id[id or caller and caller.file:match("^[^/]*")]
  if not pack then return nil, name .. ": there is no such file" end
  local replacement = ("replace/%s/%s"):format(pack.id, path)
  local replacer = last_with(loaded.packs, replacement)
  if replacer then return read_from(replacer, replacement) end
  return read_from(pack, path)
end
