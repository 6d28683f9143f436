-- Puts zips into the user's folder, and takes packs out of it.
local Pack = require "alula.packs.pack"
local files = require "alula.base.files"
local installed = require "alula.packs.installed"
local system = require "alula.native.system"

local install = {}

---@class alula.Offer
---@field pack alula.Pack
---@field earlier alula.Found[] those installed with the same id

---@param stem string
---@param ending string
---@return string path that nothing has yet
local function free_path(stem, ending)
  local path, count = stem .. ending, 1
  while system.kind(path) do
    count = count + 1
    path = ("%s (%d)%s"):format(stem, count, ending)
  end
  return path
end

---Reads the whole zip, and runs none of it.
---@param user alula.User
---@param path string
---@return alula.Offer?
---@return string? problem
function install.inspect(user, path)
  local pack, problem = Pack.open(path)
  if not pack then return nil, problem end
  problem = select(2, pack:hash())
  if problem then return nil, path .. ": " .. problem end
  local earlier = {}
  for _, found in ipairs(installed.list(user.dir)) do
    if found.pack and found.pack.id == pack.id then table.insert(earlier, found) end
  end
  return { pack = pack, earlier = earlier }
end

---A zip is deleted. A folder may be someone's only copy of their work, so it is moved aside. The
---pack's storage stays.
---@param user alula.User
---@param path string
---@return string? problem
function install.remove(user, path)
  if system.kind(path) ~= "folder" then return (select(2, system.remove(path))) end
  local folder = user.dir .. "/uninstalled"
  local done, problem = system.make_folder(folder)
  if not done then return problem end
  return (select(2, system.rename(path, free_path(folder .. path:match("/[^/]*$"), ""))))
end

---The earlier versions go only once the new one is whole on the disk.
---@param user alula.User
---@param offer alula.Offer
---@return string? problem
function install.accept(user, offer)
  local stem = ("%s/packs/%s"):format(user.dir, offer.pack.id)
  local bytes, problem = files.read(offer.pack.root)
  if not bytes then return problem end
  local path = free_path(stem, ".zip")
  local done
  done, problem = files.write(path, bytes)
  if not done then return problem end
  for _, found in ipairs(offer.earlier) do
    problem = install.remove(user, found.path) or problem
  end
  if not system.kind(stem .. ".zip") then system.rename(path, stem .. ".zip") end
  installed.set_disabled(user, offer.pack.id, false)
  return problem
end

return install
