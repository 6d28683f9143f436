-- A set of changes to one Lua file, each of which touches as few bytes as it can.
local literals = require "alula.source.literals"
local plain = require "alula.base.plain"

---@class alula.Patch
---@field text string as it was
---@field private newline string
---@field private splices {first: integer, last: integer, text: string, number: integer}[]
local Patch = {}
Patch.__index = Patch

---As the new value of a field, it removes the field.
Patch.NONE = setmetatable({}, { __metatable = "none" })

local LONGEST_INLINE_ITEM = 50

---@param text string
---@return alula.Patch
function Patch.new(text)
  local newline = text:match("\r\n") or text:match("[\r\n]") or "\n"
  return setmetatable({ text = text, newline = newline, splices = {} }, Patch)
end

---@param first integer
---@param last integer one before `first`, to insert
---@param text string whose line breaks become the file's own
function Patch:replace(first, last, text)
  local splice = { first = first, last = last, text = text:gsub("\r?\n", self.newline) }
  splice.number = #self.splices + 1
  self.splices[splice.number] = splice
end

---@param at integer
---@param text string goes before that byte
function Patch:insert(at, text)
  self:replace(at, at - 1, text)
end

---@param at integer
---@return integer? first of its line, if nothing but blanks lies between
function Patch:line_start(at)
  local text = self.text
  while at > 1 and text:find("^[ \t]", at - 1) do
    at = at - 1
  end
  local is_first = at == 1 or at == 4 and text:find("^\239\187\191")
  return (is_first or text:find("^[\r\n]", at - 1)) and at or nil
end

---Takes the line too, if nothing else is on it. A comment after it stays.
---@param first integer
---@param last integer
function Patch:delete(first, last)
  local start, after = self:line_start(first), self.text:match("^[ \t]*()", last + 1)
  local line_end = self.text:match("^\r\n()", after) or self.text:match("^[\r\n]()", after)
  self:replace(line_end and start or first, (start and line_end or after) - 1, "")
end

---@param call alula.SyntaxNode that is a statement
function Patch:delete_statement(call)
  self:delete(call.first, (self.text:match("^[ \t]*;()", call.last + 1) or call.last + 1) - 1)
end

---@param tree alula.Tree
---@param lines string[] statements, for the end of the file
function Patch:append(tree, lines)
  if not lines[1] then return end
  local code = table.concat(lines, "\n")
  for i = #tree.statements, math.max(1, #tree.statements - 1), -1 do
    local statement = tree.statements[i]
    if statement.returns then
      self:insert(statement.first, code .. "\n")
      return
    end
  end
  local ends_a_line = self.text == "" or self.text:find("^[\r\n]", #self.text)
  self:insert(#self.text + 1, (ends_a_line and "" or "\n") .. code .. "\n")
end

---@param node alula.SyntaxNode a table
---@param removed table<alula.TableField, true>
function Patch:remove_fields(node, removed)
  local last_kept
  for _, field in ipairs(node.fields or {}) do
    if not removed[field] then
      last_kept = field
    elseif field.separator then
      -- A comment may lie between the value and its comma.
      local is_joined = self.text:find("^[ \t]*[,;]", field.value.last + 1)
      self:delete(field.first, is_joined and field.separator or field.value.last)
      if not is_joined then self:replace(field.separator, field.separator, "") end
    elseif self:line_start(field.first) then
      self:delete(field.first, field.value.last)
    else
      self:replace(field.first, field.value.last, "")
      local comma = last_kept and last_kept.separator
      if comma then self:replace(comma, self.text:match("^[ \t]*()", comma + 1) - 1, "") end
    end
  end
end

---@param node alula.SyntaxNode a table
---@param after alula.TableField? nil for the front
---@param texts string[]
---@param gap? string between them
function Patch:insert_fields(node, after, texts, gap)
  if not texts[1] then return end
  gap = gap or " "
  local joined = table.concat(texts, "," .. gap)
  if after then
    self:insert(after.value.last + 1, "," .. gap .. joined)
    return
  end
  if node.fields[1] then
    self:insert(node.fields[1].first, joined .. "," .. gap)
    return
  end
  self:insert(node.first + 1, gap .. joined .. (node.last == node.first + 1 and " " or ""))
end

---@param node alula.SyntaxNode a table
---@param old any[]
---@param new any[]
---@param items alula.TableField[] one for each of `old`
---@private
function Patch:change_list(node, old, new, items)
  local same, tail = 0, 0
  while same < math.min(#old, #new) and plain.equal(old[same + 1], new[same + 1]) do
    same = same + 1
  end
  while tail < math.min(#old, #new) - same and plain.equal(old[#old - tail], new[#new - tail]) do
    tail = tail + 1
  end
  local paired, removed, added = math.min(#old, #new) - tail, {}, {}
  for i = same + 1, paired do
    self:change_value(items[i].value, old[i], new[i])
  end
  for i = paired + 1, #old - tail do
    removed[items[i]] = true
  end
  for i = paired + 1, #new - tail do
    table.insert(added, literals.write(new[i]))
  end
  local model = items[paired] or items[1]
  local start = model and self:line_start(model.first)
  local gap = start and type(new[1]) == "table" and "\n" .. self.text:sub(start, model.first - 1)
    or added[1] and #added[1] > LONGEST_INLINE_ITEM and "\n  "
  self:insert_fields(node, items[paired], added, gap or nil)
  self:remove_fields(node, removed)
end

---@param node alula.SyntaxNode
---@return alula.TableField[] items of a list, or the x, y and z of a vector however it is written
function Patch.items_of(node)
  local items, named = {}, {}
  if node.type == "call" and node.object.name == "vec3" then
    for i, argument in ipairs(node.arguments) do
      items[i] = { first = argument.first, value = argument }
    end
  end
  for _, field in ipairs(node.fields or {}) do
    items[#items + 1], named[field.key or 0] = field.is_item and field or nil, field
  end
  return not items[1] and named.x and { named.x, named.y, named.z, named.w } or items
end

---@param value any
---@return boolean
local function is_list(value)
  if type(value) ~= "table" or getmetatable(value) then return false end
  for key in next, value do
    if type(key) ~= "number" then return false end
  end
  return true
end

---Rewrites only the parts that differ, so that an expression in any other part is kept.
---@param node alula.SyntaxNode
---@param old any what it evaluates to; normalized, as is the next
---@param new any
function Patch:change_value(node, old, new)
  if plain.equal(old, new) then return end
  local items = is_list(old) and is_list(new) and Patch.items_of(node)
  if items and #items == #old and (node.fields or #old == #new and #old > 0) then
    self:change_list(node, old, new, items)
    return
  end
  self:replace(node.first, node.last, literals.write(new))
end

---@param node alula.SyntaxNode a table
---@param old table the values of its named fields
---@param changes table<string, any>
function Patch:change_fields(node, old, changes)
  local written, removed, added, last_kept = {}, {}, {}, nil
  for _, field in ipairs(node.fields) do
    written[field.key or 0] = field
    removed[field] = field.key and changes[field.key] == Patch.NONE or nil
    last_kept = removed[field] and last_kept or not removed[field] and field or nil
  end
  for _, key in ipairs(literals.keys(changes)) do
    local value, position = changes[key], written.position
    if value ~= Patch.NONE and written[key] then
      self:change_value(written[key].value, old[key], value)
    elseif key == "id" and value ~= Patch.NONE and position and not removed[position] then
      -- Beside the position, so that a first move still changes only one line.
      self:insert(position.first, literals.field(key, value) .. ", ")
    elseif value ~= Patch.NONE then
      table.insert(added, literals.field(key, value))
    end
  end
  self:insert_fields(node, last_kept, added)
  self:remove_fields(node, removed)
end

---@return string text with every change made
function Patch:result()
  table.sort(self.splices, function(a, b)
    if a.first ~= b.first then return a.first < b.first end
    if (a.last < a.first) ~= (b.last < b.first) then return a.last < a.first end
    return a.number < b.number
  end)
  local parts, at = {}, 1
  for _, splice in ipairs(self.splices) do
    parts[#parts + 1] = self.text:sub(at, splice.first - 1)
    parts[#parts + 1] = splice.text
    -- Two deletions may both claim the blanks between them.
    at = math.max(at, splice.last + 1)
  end
  return table.concat(parts) .. self.text:sub(at)
end

return Patch
