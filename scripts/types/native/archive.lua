---@meta alula.native.archive

---@class alula.ArchiveEntry
---@field name string in UTF-8
---@field size number unpacked, as the zip claims
---@field is_link boolean
---@field is_encrypted boolean

---@class alula.Archive
local Archive = {}

---@return integer entries
function Archive:count() end

---@param index integer
---@return alula.ArchiveEntry
function Archive:entry(index) end

---@param index integer
---@return string? bytes
---@return string? problem
function Archive:read(index) end

---Zip files.
local archive = {}

---@param path string
---@return alula.Archive?
---@return string? problem
function archive.open(path) end

---Writes the zip whole or not at all. It depends on the names and bytes alone.
---@param path string
---@param files {name: string, bytes: string, is_executable: boolean?}[]
---@return true? written
---@return string? problem
function archive.write(path, files) end

return archive
