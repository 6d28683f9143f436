-- Translates between the editor's paths and the engine's names for files, such as "my_pack/main.lua".
local bytecode = require "alula.sandbox.bytecode"
local files = require "alula.base.files"
local system = require "alula.native.system"

---@class alula.Sources
---@field code? alula.Code of the running game
---@field private spellings table<string, string> the editor's own path for each file that it has named
---@field private zipped (string|integer)[] files that have no path, by number; and the reverse
local Sources = {}
Sources.__index = Sources

---@class alula.DapSource
---@field name? string
---@field path? string
---@field sourceReference? integer

---@return alula.Sources
function Sources.new()
  return setmetatable({ spellings = {}, zipped = {} }, Sources)
end

---@param source alula.DapSource
---@return string? name nil if it is in none of the running packs
function Sources:name_of(source)
  if self.zipped[source.sourceReference] then
    return self.zipped[source.sourceReference] --[[@as string]]
  end
  local written = files.with_slashes(source.path or "")
  -- The file may be a link to one outside the pack.
  local folder, base = written:match("^(.*)/(.*)$")
  local path = ("%s/%s"):format(system.resolve(folder or "."), base or written)
  for _, pack in ipairs(self.code and self.code.packs or {}) do
    local root, inner = path:sub(1, #pack.root + 1), path:sub(#pack.root + 2)
    if root:lower() == pack.root:lower() .. "/" then
      local name = pack.id .. "/" .. (pack:find(inner) or inner)
      self.spellings[name] = source.path
      return name
    end
  end
end

---@param name string
---@return alula.DapSource
function Sources:describe(name)
  local id, inner = name:match("^([^/]*)/(.*)$")
  local pack, source = self.code.pack_by_id[id], { name = name:match("[^/]*$") }
  if pack and pack.folders[1] then
    local path = pack.root .. "/" .. inner
    source.path = self.spellings[name] or system.name == "windows" and path:gsub("/", "\\") or path
    return source
  end
  if not self.zipped[name] then
    table.insert(self.zipped, name)
    self.zipped[name] = #self.zipped
  end
  source.path, source.sourceReference = name, self.zipped[name]
  return source
end

---@param source alula.DapSource
---@return string? text as it is saved, or as it runs if it is in a zip
function Sources:text_of(source)
  local zipped = self.zipped[source.sourceReference]
  if zipped then return self.code.latest_texts[zipped] end
  return (files.read(files.with_slashes(source.path or "")))
end

---@param text string
---@return integer[]? lines those that have code, in order
---@return string? problem
function Sources.lines_with_code(text)
  local chunk, problem = load(text, "=line ", "t")
  if not chunk then return nil, problem and (problem:gsub("^line :", "line ")) end
  local lines, seen = {}, {}
  bytecode.each(chunk, function(_, line)
    lines[#lines + 1], seen[line] = not seen[line] and line or nil, true
  end)
  table.sort(lines)
  return lines
end

---A file is run with one more line than it has; see script/top_level.lua.
---@param name string
---@param line integer
---@return boolean
function Sources:is_real_line(name, line)
  local file = self.code.files[name]
  if not file or not file.running then return true end
  file.line_count = file.line_count or select(2, file.text:gsub("\n", "")) + 1
  return line <= file.line_count
end

return Sources
