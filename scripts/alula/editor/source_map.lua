-- Finds, in the level's text, the code that placed each object.
local Patch = require "alula.source.patch"
local literals = require "alula.source.literals"
local parse = require "alula.source.parser"
local plain = require "alula.base.plain"

---@class alula.SourceMap
---@field tree alula.Tree
---@field level string an expression for alula.level at the end of the file
---@field place string and for level.place
---@field calls table<alula.Entry, alula.SyntaxNode> of the placements that have a call to themselves
---@field changes table<string, alula.SyntaxNode> the last level.change of each id
---@field reorder? alula.SyntaxNode the last level.reorder
---@field private file string
---@field private statements table<integer, alula.Statement> by the lines of their calls
local SourceMap = {}
SourceMap.__index = SourceMap

local REQUIRE_LEVEL = 'require("alula.level")'

---@param node? alula.SyntaxNode
---@param meanings table<string, string|false> of the locals so far
---@return "level"|"place"|false|nil
local function meaning_of(node, meanings)
  if not node or node.type == "name" then return node and meanings[node.name] end
  if node.type == "index" then
    return node.name == "place" and meaning_of(node.object, meanings) == "level" and "place"
  end
  local required = node.type == "call" and node.object.name == "require" and node.arguments[1]
  return required and required.value == "alula.level" and "level"
end

---@param tree alula.Tree
---@return string level
---@return string place
local function find_names(tree)
  local meanings, names = {}, {}
  for _, statement in ipairs(tree.statements) do
    for _, declared in ipairs(statement.locals or {}) do
      local meaning = meaning_of(declared.value, meanings) or false
      meanings[declared.name] = meaning
      if meaning then names[meaning] = declared.name end
    end
  end
  local level = meanings[names.level] == "level" and names.level or REQUIRE_LEVEL
  return level, meanings[names.place] == "place" and names.place or level .. ".place"
end

---@param groups table<string, any[]>
---@param line integer
---@param name any
---@param item any
local function add_to_group(groups, line, name, item)
  local key = line .. " " .. tostring(name)
  groups[key] = groups[key] or {}
  table.insert(groups[key], item)
end

---@param file alula.File that has loaded
---@return alula.SourceMap
function SourceMap.new(file)
  local tree = assert(parse(file.text))
  local self = { tree = tree, file = file.name, calls = {}, changes = {}, statements = {} }
  self.level, self.place = find_names(tree)
  local calls, placed, amended = {}, {}, {}
  for _, entry in ipairs(file.entries) do
    if entry.origin and entry.origin.file == file.name then
      if entry.type == "placement" then
        add_to_group(placed, entry.origin.line, entry.value.kind, entry)
      end
      amended[entry.origin.line] = amended[entry.origin.line] or entry.type == "amendment"
    end
  end
  for _, call in ipairs(tree.calls) do
    local name, first, second = call.object.name, call.arguments[1], call.arguments[2]
    self.statements[call.line] = call.statement
    if not call.repeats then
      if not first or first.fields then add_to_group(calls, call.line, name, call) end
      local amends = amended[call.line] and call.is_statement
      if amends and name == "change" and second and second.fields and first.value then
        self.changes[first.value] = call
      end
      if amends and name == "reorder" and first and literals.value_of(first) then
        self.reorder = call
      end
    end
  end
  for key, entries in pairs(placed) do
    for i, entry in ipairs(#entries == #(calls[key] or "") and entries or {}) do
      self.calls[entry] = calls[key][i]
    end
  end
  return setmetatable(self, SourceMap)
end

---@param placement alula.Entry
---@return alula.SyntaxNode? call nil if a loop or a helper makes it
function SourceMap:call_of(placement)
  return self.calls[placement.unchanged or placement]
end

---@param placement alula.Entry
---@return alula.Statement?
function SourceMap:statement_of(placement)
  return placement.file == self.file and self.statements[placement.top_line] or nil
end

---The table from which a helper took an object's position, such as one point of a route.
---@param placement alula.Entry
---@return alula.SyntaxNode? point
---@return alula.SyntaxNode? list that holds it
---@return alula.TableField? field of that list
function SourceMap:point_of(placement)
  local statement, found = self:statement_of(placement), {}
  local position = literals.normalize(placement.value.options.position)
  for _, list in ipairs(statement and not placement.unchanged and statement.tables or {}) do
    for _, field in ipairs(list.fields) do
      local numbers = {}
      for i, item in
        ipairs(field.is_item and field.value.fields and Patch.items_of(field.value) or {})
      do
        numbers[i] = item.value.value
      end
      if plain.equal(numbers, position) then table.insert(found, { field.value, list, field }) end
    end
  end
  if #found == 1 then return found[1][1], found[1][2], found[1][3] end
end

---@param node alula.SyntaxNode
---@return string
function SourceMap:text_of(node)
  return self.tree.text:sub(node.first, node.last)
end

return SourceMap
