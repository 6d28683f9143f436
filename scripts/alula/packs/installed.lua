-- The packs in a user's folder, and which of them are to be left out.
local Pack = require "alula.packs.pack"
local files = require "alula.base.files"
local names = require "alula.packs.names"
local system = require "alula.native.system"

local installed = {}

---@class alula.Found
---@field path string
---@field pack? alula.Pack
---@field problem? string why it could not be opened

---@param paths string[]
---@return alula.Found[]
function installed.open_all(paths)
  local found = {}
  for i, path in ipairs(paths) do
    local pack, problem = Pack.open(path)
    found[i] = { path = path, pack = pack, problem = problem }
  end
  return found
end

---@param user_dir string
---@return alula.Found[]
function installed.list(user_dir)
  local paths = {}
  for _, name in ipairs(system.list(user_dir .. "/packs") or {}) do
    local path = user_dir .. "/packs/" .. name
    local is_zip = name:lower():find("^[^.].*%.zip$")
    if is_zip or (not names.is_ignored(name) and system.kind(path) == "folder") then
      table.insert(paths, path)
    end
  end
  return installed.open_all(paths)
end

---@param user alula.User
---@param id string
---@return boolean
function installed.is_left_out(user, id)
  local disabled = user.settings.packs.disabled
  return (type(disabled) == "table" and disabled[id] == true) or installed.stalled(user.dir) == id
end

---@param user alula.User
---@param id string
---@param is_disabled boolean
function installed.set_disabled(user, id, is_disabled)
  local settings = user.settings.packs
  if type(settings.disabled) ~= "table" then settings.disabled = {} end
  settings.disabled[id] = is_disabled or nil
  user:save_settings()
  if installed.stalled(user.dir) == id then os.remove(installed.stall_note(user.dir)) end
end

---Where the watchdog writes a pack's id as it ends a run.
---@param user_dir string
---@return string path
function installed.stall_note(user_dir)
  return user_dir .. "/stalled.txt"
end

---@param user_dir string
---@return string? id of the pack that ended an earlier run, until the player has been asked about it
function installed.stalled(user_dir)
  return (files.read(installed.stall_note(user_dir)) or ""):match("^[%w_-]+")
end

return installed
