---@meta alula.data

---Reads the pack's own files, from its folder or its zip. Saving one runs the file that read it again.
---Paths use `/`, and match in any case. A file that is missing or malformed is an error.
local data = {}

---Every line ends in "\n", however it was saved, and a byte order mark is dropped.
---@param path string
---@return string
function data.text(path) end

---As `json.decode` reads it.
---@param path string
---@return any
function data.json(path) end

---Exactly as they are in the file.
---@param path string
---@return string
function data.bytes(path) end

---@param folder? string by default the whole pack
---@return string[] paths of the files in it and below it, sorted
function data.list(folder) end

return data
