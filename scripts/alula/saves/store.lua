-- One saved file: a table as text, with a format version and a backup. A file that could not be
-- read whole is never written over.
local files = require "alula.base.files"
local plain_text = require "alula.base.plain_text"
local system = require "alula.native.system"

---Gives what is wrong with the data, and the key to blame.
---@alias alula.StoreCheck fun(data: table): string?, string?

---@class alula.Store
---@field path string
---@field data? table nil if there is no file, or it has a fault
---@field fault? string "PATH:LINE: cause"
---@field private check alula.StoreCheck
---@field private text? string as last read or written
local Store = {}
Store.__index = Store

local FORMAT = 1

---@param text string
---@param key? string
---@return integer
local function line_of(text, key)
  local at = key and text:find("%f[%w_]" .. key:gsub("%p", "%%%0") .. "%f[^%w_]") or 1
  return select(2, text:sub(1, at):gsub("\n", "")) + 1
end

---@param text string
---@param check alula.StoreCheck
---@return table? data
---@return string? problem
---@return integer? line
local function parse(text, check)
  local data, problem, line = plain_text.read(text)
  if problem then return nil, problem, line end
  if type(data) ~= "table" or type(data.format) ~= "number" then
    return nil, ("it must be a table that holds format = %d"):format(FORMAT), 1
  end
  if data.format > FORMAT then
    return nil, "it is from a later version of Alula", line_of(text, "format")
  end
  local cause, key = check(data)
  if cause then return nil, cause, line_of(text, key) end
  return data
end

---@param path string
---@param check alula.StoreCheck
---@return alula.Store
function Store.open(path, check)
  local store = setmetatable({ path = path, check = check }, Store)
  if not system.kind(path) then return store end
  local text, unreadable = files.read(path)
  store.text, store.fault = text, unreadable
  if not text then return store end
  local data, problem, line = parse(text, check)
  store.data, store.fault = data, problem and ("%s:%d: %s"):format(path, line, problem)
  return store
end

---@param key string
---@return string place "PATH:LINE"
function Store:place_of(key)
  return ("%s:%d"):format(self.path, line_of(self.text or "", key))
end

---@return string? text of the backup, if there is a good one
function Store:backup()
  local text = files.read(self.path .. ".backup")
  return text and parse(text, self.check) and text
end

---Moves the faulty file aside, under a name of its own, and puts this text in its place.
---@param text? string
---@return true? done
---@return string? problem
function Store:set_aside(text)
  local number = 1
  while system.kind(("%s.kept-%d"):format(self.path, number)) do
    number = number + 1
  end
  local moved, problem = os.rename(self.path, ("%s.kept-%d"):format(self.path, number))
  if not moved then return nil, problem end
  if text then return system.replace(self.path, text) end
  return true
end

---@param data table it gains its format
---@return true? written
---@return string? problem
function Store:write(data)
  if self.fault then return nil, self.fault end
  data.format = FORMAT
  local text, problem = plain_text.write(data, self.path, "  ")
  if not text then return nil, problem end
  text = text .. "\n"
  if text == self.text then return true end
  local on_disk = files.read(self.path)
  if on_disk and on_disk ~= self.text then
    return nil, self.path .. " was edited while the game ran, and is left as it is"
  end
  local done
  done, problem = system.make_folder(self.path:match("^(.*)/"))
  if done and on_disk then
    done, problem = system.replace(self.path .. ".backup", on_disk)
  end
  if done then
    done, problem = system.replace(self.path, text)
  end
  if done then self.text = text end
  return done, problem
end

return Store
