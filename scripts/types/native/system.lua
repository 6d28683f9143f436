---@meta alula.native.system

---The clock, folders, and facts about this build.
---@class alula.native.system
---@field version string
---@field name "linux"|"windows"|"other" the operating system
---@field program_folder string
---@field data_folder string where this user's programs keep their data
---@field stock string the folder that holds scripts/, shaders/ and assets/
local system = {}

---@return number seconds from some fixed moment
function system.now() end

---Unlike os.clock, this means the same on every system.
---@return number seconds that this thread has run for
function system.processor_time() end

---@param seconds number
function system.sleep(seconds) end

---@param path string
---@return "file"|"folder"|nil
function system.kind(path) end

---@param path string
---@return number bytes 0 if there is no such file
function system.size(path) end

---@param path string
---@return number stamp changes with the file, or with a folder's entries; 0 if there is none
function system.stamp(path) end

---@param path string
---@return string? absolute with links resolved
---@return string? problem
function system.resolve(path) end

---@param folder string
---@return string[]? names sorted
---@return string? problem
function system.list(folder) end

---Writes a file whole or not at all.
---@param path string
---@param bytes string
---@return true? written
---@return string? problem
function system.replace(path, bytes) end

---Replaces a file that is at `to`, on every system.
---@param from string
---@param to string
---@return true? renamed
---@return string? problem
function system.rename(from, to) end

---Removes a file, a link or an empty folder.
---@param path string
---@return true? removed
---@return string? problem
function system.remove(path) end

---@param path string
---@return true? changed
---@return string? problem
function system.make_executable(path) end

---Makes a folder, and those above it that are missing.
---@param path string
---@return true? made
---@return string? problem
function system.make_folder(path) end

---@param a string
---@param b string
---@return integer edits
function system.spelling_distance(a, b) end

---@param x number
---@return number
function system.log2(x) end

---Counts what the C core has taken from the heap.
---@return number allocations ever made
---@return number blocks live now
---@return number bytes in those
function system.memory() end

return system
