-- Writes an export into a folder or a zip. Each export lists its files, so that a later one of the
-- same game replaces those and nothing else.
local archive = require "alula.native.archive"
local files = require "alula.base.files"
local names = require "alula.packs.names"
local order = require "alula.base.order"
local plain_text = require "alula.base.plain_text"
local state = require "alula.native.state"
local system = require "alula.native.system"

local destination = {}

local LIST, LONGEST_LIST = "data/exported.txt", 2 ^ 24
local UNRELATED = "%s is there already, and is not an export of %s; name a new %s"

---@param path string
---@return boolean
function destination.is_zip(path)
  return path:lower():find("%.zip$") ~= nil
end

---@param bytes string?
---@return string?
local function digest_of(bytes)
  return bytes and state.digest { bytes }
end

---@param text? string of an earlier export's list
---@param game string
---@return table<any, any>? digests by name, if it was an export of this game
local function read_list(text, game)
  local list = text and plain_text.read(text)
  local is_same_game = type(list) == "table" and list.game == game
  return is_same_game and type(list.files) == "table" and list.files or nil
end

---@param path string
---@return string? text
local function list_in_zip(path)
  local zip = archive.open(path)
  if not zip then return end
  for i = 1, zip:count() do
    local entry = zip:entry(i)
    if entry.name == LIST and entry.size < LONGEST_LIST then return (zip:read(i)) end
  end
end

---@param path string
---@param exported alula.ExportedFile[]
---@param game string
---@param list string
---@return string? problem
local function write_zip(path, exported, game, list)
  if system.kind(path) and not read_list(list_in_zip(path), game) then
    return UNRELATED:format(path, game, "zip")
  end
  -- Windows will not replace the earlier zip while it is open.
  collectgarbage()
  local done, problem = system.make_folder(path:match("^(.*/)") or ".")
  table.insert(exported, { name = LIST, bytes = list })
  return done and select(2, archive.write(path, exported)) or problem
end

---@param folder string
---@return boolean
local function is_unused(folder)
  local listed = system.list(folder)
  for _, name in ipairs(listed or {}) do
    if not names.is_ignored(name) then return false end
  end
  return listed ~= nil or not system.kind(folder)
end

---@param folder string
---@param digests table<string, string> of the files to write
---@param earlier table<any, any> the same, of the export that is there
---@return string? problem
local function check_replaceable(folder, digests, earlier)
  for name, digest in order.pairs(digests) do
    local path = folder .. "/" .. name
    local present = system.kind(path) and (digest_of(files.read(path)) or "unreadable")
    if present and present ~= digest and present ~= earlier[name] then
      local message = "%s is not as the last export left it; move it away, or name a new folder"
      return message:format(path)
    end
  end
end

---Removes what the earlier export wrote and this one does not, unless it has been edited since.
---@param folder string
---@param digests table<string, string>
---@param earlier table<any, any>
local function remove_obsolete(folder, digests, earlier)
  for name, digest in pairs(earlier) do
    local parts = not digests[name] and names.split(tostring(name)) or {}
    local path = folder .. "/" .. table.concat(parts, "/")
    local is_removed = parts[1] and digest_of(files.read(path)) == digest and system.remove(path)
    -- Then the folders that this has emptied.
    while is_removed and parts[2] do
      table.remove(parts)
      path = folder .. "/" .. table.concat(parts, "/")
      is_removed = #(system.list(path) or { path }) == 0 and system.remove(path)
    end
  end
end

---@param folder string
---@param file alula.ExportedFile
---@return string? problem
local function write_file(folder, file)
  local path = folder .. "/" .. file.name
  local done, problem = files.write(path, file.bytes)
  if done and file.is_executable then return select(2, system.make_executable(path)) end
  return problem
end

---@param path string which need not exist
---@param packs alula.Pack[]
---@return alula.Pack?
local function pack_around(path, packs)
  local real = system.resolve(path)
  while not real and path ~= "." do
    path = path:match("^(.+)/") or "."
    real = system.resolve(path)
  end
  for _, pack in ipairs(packs) do
    if real and files.is_within(real, pack.root) then return pack end
  end
end

---@param path string a folder, or a name that ends in .zip
---@param exported alula.ExportedFile[]
---@param packs alula.Pack[] the game first
---@return string? problem
function destination.write(path, exported, packs)
  local game, digests = packs[1].id, {}
  for _, file in ipairs(exported) do
    digests[file.name] = digest_of(file.bytes)
  end
  local list = assert(plain_text.write({ game = game, files = digests }, LIST, "  ")) .. "\n"
  if destination.is_zip(path) then return write_zip(path, exported, game, list) end

  local around = pack_around(path, packs)
  if around then
    return ("%s is inside the pack %s, and would become part of it; name another folder"):format(
      path,
      around.id
    )
  end
  local earlier = read_list(files.read(path .. "/" .. LIST), game)
  if not earlier and not is_unused(path) then return UNRELATED:format(path, game, "folder") end
  local problem = check_replaceable(path, digests, earlier or {})
  if problem then return problem end
  remove_obsolete(path, digests, earlier or {})
  -- In this order, an export that is interrupted can be run again.
  table.insert(exported, earlier and #exported + 1 or 1, { name = LIST, bytes = list })
  for _, file in ipairs(exported) do
    problem = write_file(path, file)
    if problem then return problem end
  end
end

return destination
