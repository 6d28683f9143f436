-- Parses Lua for tools that rewrite it. Every node knows which bytes it covers, so an edit can leave
-- the rest of the file as it is. Statements are kept only as far as such tools need them.
local lex = require "alula.source.lexer"

---@class alula.SyntaxNode
---@field type "constant"|"name"|"index"|"call"|"table"|"function"|"other"
---@field first integer
---@field last integer
---@field value? any of a constant
---@field name? string of a name, or the key of an index if that is a constant string
---@field object? alula.SyntaxNode that is indexed or called
---@field arguments? alula.SyntaxNode[]
---@field opens? integer the byte at which a call's arguments begin
---@field line? integer of a call, as the debug library reports it
---@field repeats? boolean the call is in a loop or a function
---@field is_statement? boolean the call's result is not used
---@field statement? alula.Statement of the top level, that holds the call
---@field fields? alula.TableField[]

---@class alula.TableField
---@field key? string|number|boolean nil if it is computed; an item of a list has its number
---@field is_item? boolean
---@field first integer
---@field value alula.SyntaxNode
---@field separator? integer the byte of the comma or semicolon after it

---@class alula.Statement
---@field first integer
---@field last integer
---@field tables alula.SyntaxNode[] all that are written in it
---@field locals? {name: string, value: alula.SyntaxNode?}[] that it declares
---@field returns? boolean

---@class alula.Tree
---@field text string
---@field statements alula.Statement[] of the top level
---@field calls alula.SyntaxNode[] in the order in which they would finish

---@class alula.Parser: alula.Tokens
---@field text string
---@field at integer the next token
---@field repeats boolean
---@field calls alula.SyntaxNode[]
---@field statement alula.Statement
local Parser = {}
Parser.__index = Parser

---@param words string
---@return table<string, true>
local function set_of(words)
  local set = {}
  for word in words:gmatch("[^,]+") do
    set[word] = true
  end
  return set
end

local BINARY, UNARY = set_of "+,-,*,/,%,^,..,==,~=,<,<=,>,>=,and,or", set_of "-,not,#"
local BLOCK_ENDS = set_of "end,else,elseif,until,end of file"
local LITERALS = set_of "number,string,true,false,nil"

---@param type string
---@return boolean?
function Parser:accept(type)
  if self.types[self.at] ~= type then return end
  self.at = self.at + 1
  return true
end

---@param type string
---@return string text of the token
function Parser:expect(type)
  local at = self.at
  if self:accept(type) then return self.text:sub(self.firsts[at], self.lasts[at]) end
  error(("%d: expected %s, but found %s"):format(self.lines[at], type, self.types[at]), 0)
end

---@return alula.SyntaxNode
function Parser:literal()
  local at = self.at
  local type, first, last = self.types[at], self.firsts[at], self.lasts[at]
  local written, node =
    self.text:sub(first, last), { type = "constant", first = first, last = last }
  self.at = at + 1
  if type == "number" then
    node.value = tonumber(written)
    if not node.value then node.type = "other" end
  elseif written:find("^[\"'][^\\]*$") then
    node.value = written:sub(2, -2)
  else
    local chunk = load("return " .. written, "", "t", {})
    if not chunk then error(("%d: this string is not valid"):format(self.lines[at]), 0) end
    node.value = chunk()
  end
  return node
end

---@return alula.SyntaxNode
function Parser:table()
  local node, items = { type = "table", first = self.firsts[self.at], fields = {} }, 0
  self:expect "{"
  while self.types[self.at] ~= "}" do
    local field = { first = self.firsts[self.at] }
    if self.types[self.at] == "name" and self.types[self.at + 1] == "=" then
      field.key = self:expect "name"
      self.at = self.at + 1
    elseif self:accept "[" then
      field.key = self:expression().value
      self:expect "]"
      self:expect "="
    else
      items = items + 1
      field.key, field.is_item = items, true
    end
    field.value = self:expression()
    node.fields[#node.fields + 1] = field
    if not (self:accept "," or self:accept ";") then break end
    field.separator = self.firsts[self.at - 1]
  end
  node.last = self.lasts[self.at]
  self:expect "}"
  table.insert(self.statement.tables, node)
  return node
end

function Parser:repeated_block()
  local repeats = self.repeats
  self.repeats = true
  self:block()
  self.repeats = repeats
end

function Parser:function_body()
  self:expect "("
  repeat
  until not (self:accept "name" or self:accept "," or self:accept "...")
  self:expect ")"
  self:repeated_block()
  self:expect "end"
end

---@return alula.SyntaxNode[]
function Parser:expressions()
  local list = {}
  repeat
    list[#list + 1] = self:expression()
  until not self:accept ","
  return list
end

---@param callee alula.SyntaxNode
---@return alula.SyntaxNode
function Parser:call(callee)
  local type = self.types[self.at]
  local node = { type = "call", first = callee.first, object = callee, line = self.lines[self.at] }
  node.opens, node.repeats, node.statement = self.firsts[self.at], self.repeats, self.statement
  if type == "{" or type == "string" then
    node.arguments = { type == "{" and self:table() or self:literal() }
  else
    self:expect "("
    node.arguments = self.types[self.at] == ")" and {} or self:expressions()
    self:expect ")"
  end
  node.last, self.calls[#self.calls + 1] = self.lasts[self.at - 1], node
  return node
end

---A name or a bracketed expression, and the indexing and calls that follow it.
---@return alula.SyntaxNode
function Parser:suffixed()
  ---@type table
  local node = { type = "other", first = self.firsts[self.at] }
  if self:accept "(" then
    self:expression()
    self:expect ")"
  else
    node.type, node.name = "name", self:expect "name"
  end
  while true do
    node.last = self.lasts[self.at - 1]
    local type = self.types[self.at]
    if type == "." or type == ":" then
      self.at = self.at + 1
      node = { type = "index", first = node.first, object = node, name = self:expect "name" }
    elseif self:accept "[" then
      node = { type = "index", first = node.first, object = node, name = self:expression().value }
      self:expect "]"
    elseif type == "(" or type == "{" or type == "string" then
      node = self:call(node)
    else
      return node
    end
  end
end

---@return alula.SyntaxNode
function Parser:operand()
  local type, first = self.types[self.at], self.firsts[self.at]
  if LITERALS[type] then return self:literal() end
  if type == "{" then return self:table() end
  if not UNARY[type] and type ~= "function" and type ~= "..." then return self:suffixed() end
  self.at = self.at + 1
  local node = { type = type == "function" and type or "other", first = first }
  if type == "function" then self:function_body() end
  local operand = UNARY[type] and self:operand()
  if type == "-" and operand and tonumber(operand.value) then
    node.type, node.value = "constant", -operand.value
  end
  node.last = self.lasts[self.at - 1]
  return node
end

---Nothing looks inside arithmetic, so operators need no precedence.
---@return alula.SyntaxNode
function Parser:expression()
  local node = self:operand()
  while BINARY[self.types[self.at]] do
    self.at = self.at + 1
    node = { type = "other", first = node.first, last = self:operand().last }
  end
  return node
end

---Each reads what follows its first token.
---@type table<string, fun(parser: alula.Parser): table?>
local STATEMENTS = { [";"] = function() end, ["break"] = function() end }

STATEMENTS["if"] = function(parser)
  repeat
    parser:expression()
    parser:expect "then"
    parser:block()
  until not parser:accept "elseif"
  if parser:accept "else" then parser:block() end
  parser:expect "end"
end

STATEMENTS["do"] = function(parser)
  parser:block()
  parser:expect "end"
end

STATEMENTS["while"] = function(parser)
  parser:expressions()
  parser:expect "do"
  parser:repeated_block()
  parser:expect "end"
end

STATEMENTS["for"] = function(parser)
  repeat
    parser:expect "name"
  until not parser:accept ","
  if not parser:accept "=" then parser:expect "in" end
  STATEMENTS["while"](parser)
end

STATEMENTS["repeat"] = function(parser)
  parser:repeated_block()
  parser:expect "until"
  parser:expression()
end

STATEMENTS["function"] = function(parser)
  repeat
    parser:expect "name"
  until not (parser:accept "." or parser:accept ":")
  parser:function_body()
end

STATEMENTS["local"] = function(parser)
  local is_function, locals = parser:accept "function", {}
  repeat
    locals[#locals + 1] = { name = parser:expect "name" }
  until not parser:accept ","
  if is_function then parser:function_body() end
  local values = not is_function and parser:accept "=" and parser:expressions() or {}
  for i, declared in ipairs(locals) do
    declared.value = values[i]
  end
  return locals
end

STATEMENTS["return"] = function(parser)
  local type = parser.types[parser.at]
  if not BLOCK_ENDS[type] and type ~= ";" then parser:expressions() end
end

STATEMENTS["::"] = function(parser)
  parser:expect "name"
  parser:expect "::"
end

---@return table? locals that it declares
function Parser:any_statement()
  local type = self.types[self.at]
  if STATEMENTS[type] then
    self.at = self.at + 1
    return STATEMENTS[type](self)
  end
  local node = self:suffixed()
  if node.name == "goto" and self:accept "name" then return end
  if node.type == "call" then
    node.is_statement = true
    return
  end
  while self:accept "," do
    self:suffixed()
  end
  self:expect "="
  self:expressions()
end

function Parser:block()
  while not BLOCK_ENDS[self.types[self.at]] do
    self:any_statement()
  end
end

---@param text string
---@return alula.Tree
local function parse(text)
  local parser, statements =
    setmetatable(lex(text), Parser), --[[@as alula.Parser]]
    {}
  parser.text, parser.at, parser.repeats, parser.calls = text, 1, false, {}
  while not BLOCK_ENDS[parser.types[parser.at]] do
    local statement = { first = parser.firsts[parser.at], tables = {} }
    parser.statement, statement.returns = statement, parser.types[parser.at] == "return"
    statement.locals = parser:any_statement()
    statement.last, statements[#statements + 1] = parser.lasts[parser.at - 1], statement
  end
  parser:expect "end of file"
  return { text = text, statements = statements, calls = parser.calls }
end

---@param text string
---@return alula.Tree? tree
---@return string? problem as "LINE: message"
return function(text)
  local finished, result = pcall(parse, text)
  if finished then return result end
  return nil, result --[[@as string]]
end
