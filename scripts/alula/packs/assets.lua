-- Finds an asset by name among the packs and the stock content, and nowhere else.
local check = require "alula.check"
local files = require "alula.files"
local system = require "alula.native.system"

---@param path string
---@return string? path nil if it climbs out of its pack
local function normalise(path)
  local parts = {}
  for part in path:gmatch("[^/\\%z]+") do
    if part == ".." then
      if not table.remove(parts) then return end
    elseif part ~= "." then
      parts[#parts + 1] = part
    end
  end
  return table.concat(parts, "/")
end

---@param path string
---@return string?
local function read_stock(path)
  if not (path:find("^shaders/") or path:find("^assets/")) then return end
  return (files.read(system.stock .. "/" .. path))
end

---"pack:path" is that pack's file. A bare path is the calling pack's, or else stock content, which
---the last pack that has a file of that name replaces.
---@param sim alula.Simulation
---@param name string
---@param beside? string the asset that refers to this one
---@return string? bytes
---@return string name_or_problem
return function(sim, name, beside)
  if beside then name = (beside:match("^.*[/:]") or "") .. name end
  local id, rest = name:match("^([%w_-]+):(.*)$")
  local path = normalise(rest or name)
  if not path then return nil, name .. ": this leads outside the pack" end

  local caller = check.caller()
  local pack = sim.pack_by_id[id or caller and caller.file:match("^[^/]*")]
  local bytes = pack and pack:read(path)
  if bytes then return bytes, pack.id .. ":" .. pack:find(path) end

  local stock = not id and read_stock(path)
  if not stock then
    return nil, (pack and pack.id .. ":" .. path or name) .. ": there is no such file"
  end
  for i = #sim.packs, 1, -1 do
    bytes = sim.packs[i]:read(path)
    if bytes then return bytes, sim.packs[i].id .. ":" .. path end
  end
  return stock, path
end
