-- Writes sliders' values back into the scripts that declare them, and changes nothing else there.
local Patch = require "alula.source.patch"
local definitions = require "alula.script.definitions"
local files = require "alula.base.files"
local order = require "alula.base.order"
local parse = require "alula.source.parser"
local plain_text = require "alula.base.plain_text"
local system = require "alula.native.system"

---@param tree alula.Tree
---@param entry alula.Entry
---@return alula.SyntaxNode? default if it is written as a plain value
local function find_default(tree, entry)
  for _, call in ipairs(tree.calls) do
    local name, default = call.arguments[1], call.arguments[2]
    local is_named = default
      and (name.value == entry.name or name.value == entry.name:match(":(.*)$"))
    if call.line == entry.origin.line and is_named and default.value == entry.value.default then
      return default
    end
  end
end

---@param sim alula.Simulation
---@param file alula.File
---@param values alula.Overrides all declared in this file
---@return string? problem
local function write_values(sim, file, values)
  local pack, path = file.pack, file.name:match("/(.*)$")
  if not pack.folders[1] then return file.name .. " is in a zip; unpack it to edit it" end
  if files.read(pack.root .. "/" .. path) ~= file.text then
    return file.name .. " has changed since it was loaded, and is left as it is"
  end
  local tree, patch = assert(parse(file.text)), Patch.new(file.text)
  for name, value in order.pairs(values) do
    local entry = definitions.get(sim.code, "tunable", name)
    local default = find_default(tree, entry)
    if not default then
      local problem = "%s:%d: the default of %s is not a plain value; set it to %s by hand"
      return problem:format(file.name, entry.origin.line, name, plain_text.write(value, name))
    end
    patch:change_value(default, default.value, value)
  end
  return select(2, system.replace(pack.root .. "/" .. path, patch:result()))
end

---@param sim alula.Simulation
---@param values alula.Overrides
---@return string[] written the names of files
---@return string[] problems
return function(sim, values)
  local by_file, written, problems = {}, {}, {}
  for name, value in pairs(values) do
    local entry = definitions.find(sim.code, "tunable", name)
    if entry then
      by_file[entry.origin.file] = by_file[entry.origin.file] or {}
      by_file[entry.origin.file][name] = value
    end
  end
  for name, in_file in order.pairs(by_file) do
    local problem = write_values(sim, sim.code.files[name], in_file)
    table.insert(problem and problems or written, problem or name)
  end
  return written, problems
end
