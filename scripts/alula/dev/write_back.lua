-- Writes sliders' values back into the scripts that declare them, and changes nothing else there.
local definitions = require "alula.script.definitions"
local order = require "alula.base.order"
local plain_text = require "alula.base.plain_text"
local system = require "alula.native.system"

---@param text string
---@param line integer
---@return integer
local function start_of_line(text, line)
  local at = 1
  for _ = 2, line do
    at = (text:find("\n", at, true) or #text) + 1
  end
  return at
end

---@param text string
---@param entry alula.Entry
---@return integer? first byte of its default, if that is written as a plain value
---@return integer? last
local function find_default(text, entry)
  local name = entry.name:match(":(.*)$"):gsub("%p", "%%%0")
  local pattern = "%(%s*[\"'][%w_:-]-%f[%w_]" .. name .. "[\"']%s*,%s*()([^,%s)]+)()%s*[,)]"
  local from = start_of_line(text, entry.origin.line)
  local call, _, first, literal, after = text:find(pattern, from)
  if not call or text:sub(from, call):find("\n") then return end
  if plain_text.read(literal) ~= entry.value.default then return end
  return first, after - 1
end

---@param sim alula.Simulation
---@param file alula.File
---@param values alula.Overrides all declared in this file
---@return string? problem
local function keep_in(sim, file, values)
  local pack, path, edits = file.pack, file.name:match("/(.*)$"), {}
  if not pack.folders[1] then return file.name .. " is in a zip; unpack it to edit it" end
  if pack:read(path) ~= file.text then
    return file.name .. " has changed since it was loaded, and is left as it is"
  end
  for name, value in order.pairs(values) do
    local entry = definitions.get(sim.code, "tunable", name)
    local first, last = find_default(file.text, entry)
    if not first then
      local problem = "%s:%d: the default of %s is not a plain value; set it to %s by hand"
      return problem:format(file.name, entry.origin.line, name, plain_text.write(value, name))
    end
    table.insert(edits, { first = first, last = last, text = plain_text.write(value, name) })
  end
  table.sort(edits, function(a, b)
    return a.first > b.first
  end)
  local text = file.text
  for _, edit in ipairs(edits) do
    text = text:sub(1, edit.first - 1) .. edit.text .. text:sub(edit.last + 1)
  end
  return select(2, system.replace(pack.root .. "/" .. path, text))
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
    local problem = keep_in(sim, sim.code.files[name], in_file)
    table.insert(problem and problems or written, problem or name)
  end
  return written, problems
end
