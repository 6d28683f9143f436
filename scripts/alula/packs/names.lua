-- The names of a pack's files.
local names = {}

local CLUTTER = { __macosx = true, ["thumbs.db"] = true, ["desktop.ini"] = true }

---Hidden files, what archivers and file managers add, editors' swap, lock and backup files, and
---zips, such as the one that `alula pack` left there.
---@param name string of one file or folder
---@return boolean
function names.is_ignored(name)
  name = name:lower()
  return CLUTTER[name] or (name:find("^[.#]") or name:find("~$") or name:find("%.zip$")) ~= nil
end

---Takes either kind of slash, and resolves `.` and `..`.
---@param path string
---@return string[]? parts nil if it climbs out of where it starts
function names.split(path)
  local parts = {}
  for part in path:gmatch("[^/\\%z]+") do
    if part == ".." then
      if not table.remove(parts) then return end
    elseif part ~= "." then
      parts[#parts + 1] = part
    end
  end
  return parts
end

return names
