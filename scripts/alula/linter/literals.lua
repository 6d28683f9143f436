-- The string literals of a script that compiles.

---@class alula.Literal
---@field value string
---@field line integer
---@field before string the code between it and the last literal or comment
---@field is_whole boolean it is not joined to anything, nor a format

---@param text string
---@param at integer of a quote
---@return integer last
local function end_of_quoted(text, at)
  local stop = "[\\" .. text:sub(at, at) .. "]"
  at = assert(text:find(stop, at + 1))
  while text:sub(at, at) == "\\" do
    at = assert(text:find(stop, at + 2))
  end
  return at
end

---@param text string
---@param at integer
---@return integer? last if long brackets open here
local function end_of_long(text, at)
  local level = text:match("^%[(=*)%[", at)
  return level and select(2, text:find("]" .. level .. "]", at, true))
end

---@param text string
---@return alula.Literal[]
return function(text)
  local literals, from, line, counted = {}, 1, 1, 0
  local at = text:find("[-[\"']", text:match("^#[^\n]*()"))
  while at do
    local is_comment, last = text:find("^%-%-", at), end_of_long(text, at)
    if is_comment then
      last = end_of_long(text, at + 2) or text:find("[\r\n]", at) or #text
    elseif text:find("^[\"']", at) then
      last = end_of_quoted(text, at)
    end
    if last and not is_comment then
      line, counted = line + select(2, text:sub(counted + 1, at):gsub("\n", "")), at
      local literal = { line = line, before = text:sub(math.max(from, at - 40), at - 1) }
      literal.value = assert(load("return " .. text:sub(at, last), "", "t", {}))()
      literal.is_whole = not literal.before:find("%.%.%s*$")
        and not text:find("^%s*%.%.", last + 1)
        and not text:find("^%):", last + 1)
      table.insert(literals, literal)
    end
    from = last and last + 1 or from
    at = text:find("[-[\"']", (last or at) + 1)
  end
  return literals
end
