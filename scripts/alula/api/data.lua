-- alula.data, as one pack sees it. scripts/types/data.lua describes each function.
local assets = require "alula.script.assets"
local check = require "alula.base.check"
local json = require "alula.json"

---@param sim alula.Simulation
---@param pack alula.Pack
---@return table
return function(sim, pack)
  local data = {}

  function data.bytes(path)
    check.value(path, "string", "the path of a file")
    -- A script is read directly: the cache of assets is not refreshed when a .lua file is saved.
    local script = path:lower():find("%.lua$") and pack:read(path)
    if script then return script end
    local bytes, problem = assets.read(sim.code, pack.id .. ":" .. path)
    return bytes or check.fail("%s%s", problem, check.suggest(path, pack:matching(".*"), true))
  end

  function data.text(path)
    local text = data.bytes(path)
    if text:find("^\255\254") or text:find("^\254\255") then
      check.fail("%s:%s is saved as UTF-16; save it as UTF-8", pack.id, path)
    end
    return (text:gsub("^\239\187\191", ""):gsub("\r\n?", "\n"))
  end

  function data.json(path)
    local value, problem = json.decode(data.text(path))
    if problem then check.fail("%s:%s: %s", pack.id, path, problem) end
    return value
  end

  function data.list(folder)
    folder = check.value(folder or "", "string", "data.list: the folder"):gsub("/$", "")
    local paths = pack:matching(
      "^" .. (folder ~= "" and folder:lower():gsub("%p", "%%%0") .. "/" or "") .. ".*"
    )
    for i, path in ipairs(paths) do
      paths[i] = pack:find(path)
    end
    return paths
  end

  return data
end
