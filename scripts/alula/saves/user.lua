-- The player's folder: settings, each pack's storage, and the lock on them.
local Store = require "alula.saves.store"
local bindings = require "alula.input.bindings"
local check = require "alula.base.check"
local lock = require "alula.native.lock"
local order = require "alula.base.order"
local system = require "alula.native.system"
local version = require "alula.base.version"

---@class alula.SavedBindings
---@field [alula.Device] string[]
---@field joystick_dead_zone? number

---Only what the player has changed.
---@class alula.Settings
---@field values table<string, number|boolean|string> by full name, such as "alula:quality"
---@field bindings table<string, alula.SavedBindings> by action
---@field packs table

---@class alula.User
---@field dir string
---@field read_only boolean nothing is written
---@field settings alula.Settings
---@field settings_store? alula.Store
---@field settings_unsaved? boolean
---@field notices string[] for the player, not yet shown
---@field private stores table<string, alula.Store> by pack
---@field private lock? alula.Lock
---@field private reads boolean
local User = {}
User.__index = User

local SECTIONS = { values = true, bindings = true, packs = true }

---@type alula.StoreCheck
local function check_settings(data)
  for key, section in order.pairs(data) do
    if key ~= "format" and not (SECTIONS[key] and type(section) == "table") then
      local complaint = "'%s' is out of place; settings go in the tables values, bindings and packs"
      return complaint:format(key), tostring(key)
    end
  end
  for name, value in order.pairs(data.values or {}) do
    if type(name) ~= "string" or type(value) == "table" then
      return 'each value must look like ["alula:quality"] = "low"', tostring(name)
    end
  end
  for action, controls in order.pairs(data.bindings or {}) do
    local read, problem = pcall(bindings.read, controls, tostring(action))
    if not read then return check.without_place(problem), tostring(action) end
  end
end

---@type alula.StoreCheck
local function check_storage(data)
  if type(data.version) ~= "string" or not version.parse(data.version) then
    return "it must hold the version of its pack", "version"
  end
  if type(data.storage) ~= "table" then return "it must hold a table named storage", "storage" end
end

---@param dir string
---@return alula.User
local function new(dir)
  local user = { dir = dir, read_only = true, reads = false, notices = {}, stores = {} }
  user.settings = { values = {}, bindings = {}, packs = {} }
  return setmetatable(user, User)
end

---A player with no past and no files, for tests and replays.
---@return alula.User
function User.guest()
  return new("")
end

---@param dir string
---@param read_only? boolean takes no lock
---@return alula.User
function User.open(dir, read_only)
  local user = new(dir)
  user.reads = true
  if not read_only then user:take_lock() end
  user:read_settings()
  return user
end

---@private
function User:take_lock()
  local made, problem = system.make_folder(self.dir)
  local busy
  if made then
    self.lock, problem, busy = lock.take(self.dir .. "/lock")
  end
  self.read_only = not self.lock
  if busy then problem = "another copy of Alula is using " .. self.dir end
  if problem then self:notify(problem .. "; this one plays without saving") end
end

---@param notice string
function User:notify(notice)
  table.insert(self.notices, notice)
end

---@param name string
---@param validate alula.StoreCheck
---@return alula.Store
---@private
function User:open_store(name, validate)
  local store = Store.open(self.dir .. "/" .. name, validate)
  if store.fault then
    local backup = store:backup() and ("; %s.backup is whole"):format(store.path) or ""
    self:notify(store.fault .. "; the file is left as it is, and not used" .. backup)
  end
  return store
end

function User:read_settings()
  if not self.reads then return end
  self.settings_store = self:open_store("settings.txt", check_settings)
  for section in pairs(SECTIONS) do
    self.settings[section] = self.settings_store.data and self.settings_store.data[section] or {}
  end
end

---@return alula.Store[] files that could not be read, and are left as they are
function User:faulty()
  local faulty =
    { self.settings_store and self.settings_store.fault and self.settings_store or nil }
  for _, store in order.pairs(self.stores) do
    if store.fault then table.insert(faulty, store) end
  end
  return faulty
end

---@param store alula.Store?
---@param data table
---@return boolean saved
---@private
function User:write(store, data)
  if self.read_only or not store or store.fault then return false end
  local written, problem = store:write(data)
  if not written then self:notify("not saved: " .. problem) end
  return written == true
end

---@return boolean saved
function User:save_settings()
  local now = self.settings
  self.settings_unsaved = false
  return self:write(
    self.settings_store,
    { values = now.values, bindings = now.bindings, packs = now.packs }
  )
end

---@class alula.Stored
---@field version string of the pack that wrote it
---@field storage table

---@param pack {id: string, manifest: {version: alula.Version}}
---@return alula.Stored?
function User:load_storage(pack)
  if not self.reads then return end
  local store = self:open_store(("storage/%s.txt"):format(pack.id), check_storage)
  local stored = store.data
  self.stores[pack.id] = store
  if stored and not assert(version.range(">=" .. stored.version))(pack.manifest.version) then
    self.stores[pack.id] = nil
    local notice = "%s was saved by %s %s, a later version; it is read, but not written over"
    self:notify(notice:format(store.path, pack.id, stored.version))
  end
  return stored and { version = stored.version, storage = stored.storage }
end

---@param pack {id: string, manifest: {version: alula.Version}}
---@param storage table
---@return boolean saved
function User:save_storage(pack, storage)
  local store = self.stores[pack.id]
  if store and not next(storage) and not system.kind(store.path) then return true end
  return self:write(store, { version = version.text(pack.manifest.version), storage = storage })
end

function User:close()
  if self.settings_unsaved then self:save_settings() end
  if self.lock then self.lock:release() end
  self.lock, self.read_only = nil, true
end

return User
