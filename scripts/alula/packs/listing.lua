-- The files of a pack, within the limits that folders and zips share.

---@class alula.FileListing
---@field paths table<string, string> each file's real path, by its lower-case one
---@field private size number
local Listing = {}
Listing.__index = Listing

local MB = 2 ^ 20
local MOST_ENTRIES, LARGEST_PACK, LARGEST_FILE, LARGEST_SCRIPT = 100000, 1024, 128, 16
local REMEDY = "; move out what it does not need"

---@return alula.FileListing
function Listing.new()
  return setmetatable({ paths = {}, size = 0 }, Listing)
end

---@param count integer of files and folders
---@return string? problem
function Listing.check_count(count)
  if count > MOST_ENTRIES then return ("it holds over %d files"):format(MOST_ENTRIES) .. REMEDY end
end

---@param path string
---@param size number
---@return string? problem
function Listing:add(path, size)
  local key = path:lower()
  local twin, largest = self.paths[key], key:find("%.lua$") and LARGEST_SCRIPT or LARGEST_FILE
  if twin == path then return ("it holds %s twice; zip it again"):format(path) end
  if twin then return ("%s and %s differ only in case; rename one"):format(twin, path) end
  if path:find("[%c\\]") then
    return ("%s has a backslash or a control character in its name; rename it"):format(path)
  end
  if size > largest * MB then
    return ("%s is over %d MB, the most for such a file; make it smaller"):format(path, largest)
  end
  self.size = self.size + size
  if self.size > LARGEST_PACK * MB then
    return ("it is over %d MB unpacked"):format(LARGEST_PACK) .. REMEDY
  end
  self.paths[key] = path
end

return Listing
