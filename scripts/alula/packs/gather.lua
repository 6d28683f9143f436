-- Finds the packs of a run: those named, those installed, and the game.
local Pack = require "alula.packs.folder"
local load_order = require "alula.packs.load_order"
local system = require "alula.native.system"

---@return string
local function default_user_dir()
  local data = os.getenv("XDG_DATA_HOME") or ""
  if data == "" then data = (os.getenv("HOME") or ".") .. "/.local/share" end
  return data .. "/alula"
end

---@param user_dir string
---@return string[]
local function installed_folders(user_dir)
  local folders = {}
  for _, name in ipairs(system.list(user_dir .. "/packs") or {}) do
    local path = user_dir .. "/packs/" .. name
    if not Pack.ignores(name) and system.kind(path) == "folder" then table.insert(folders, path) end
  end
  return folders
end

---Where two sources hold the same id, the earlier one wins.
---@param options {named: string[], user_dir: string?, no_game: boolean?}
---@return alula.Pack[] packs
---@return string[] refusals
return function(options)
  local sources = {
    options.named,
    installed_folders(options.user_dir or default_user_dir()),
    { not options.no_game and system.stock .. "/scripts/" .. load_order.GAME or nil },
  }
  local packs, refusals, first_of = {}, {}, {}
  for _, folders in ipairs(sources) do
    for _, folder in ipairs(folders) do
      local pack, problem = Pack.open(folder)
      local first = pack and first_of[pack.id]
      if not pack then
        table.insert(refusals, problem)
      elseif not first then
        first_of[pack.id] = { root = pack.root, source = folders }
        table.insert(packs, pack)
      elseif first.source == folders and first.root ~= pack.root then
        local message = "%s/pack.lua:1: %s is left out, as %s has the same id; remove one"
        table.insert(refusals, message:format(pack.id, pack.root, first.root))
      end
    end
  end
  return packs, refusals
end
