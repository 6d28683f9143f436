-- Seeded damage to a text, for fuzzing a parser.
-- stylua: ignore
local VALUES = {
  "0", "-1", "0.5", "1e999", "nan", "inf", "0x10", "1LL", ("9"):rep(22), "nil", "true", "false",
  '""', '"a"', '"%"', '"p:flap"', '"\\27[2J"', "{}", "{{}}", "{1, 2}", "{[true] = 1}", "{[{}] = 1}", "{a = {}}",
  "vec3 {x = 1, y = 2, z = nan}", "quat {x = 0, y = 0, z = 0, w = 0}",
  ("{"):rep(300), ("a"):rep(300),
}
-- stylua: ignore
local MARKS = {
  "{", "}", "[", "]", "=", ",", '"', "'", "\\", "--", "\n", "\r", "\0", "\255",
  "%", ".", "..", "/", "../", ":", "*", ">=",
}

-- Swapping a whole value keeps the syntax, and so reaches the checks behind it.
local TOKENS = { '%b""', "%b{}", "%-?[%d.]+", "%a[%w_]*" }

local function pick(list)
  return list[math.random(#list)]
end

local function edit(text)
  local at, word, choice = math.random(#text + 1), pick(MARKS), math.random(12)
  local before, rest, span = text:sub(1, at - 1), text:sub(at), math.random(12)
  if choice == 1 then return before .. string.char(math.random(0, 255)) .. rest:sub(2) end
  if choice == 2 then return before .. rest:sub(span + 1) end
  if choice == 3 then return before .. text:sub(math.random(#text + 1)):sub(1, 3 * span) .. rest end
  if choice <= 5 then return math.random(3) == 1 and before or before .. word .. rest end
  local first, last = rest:find(pick(TOKENS))
  if not first then return before .. word .. rest end
  return before .. rest:sub(1, first - 1) .. pick(VALUES) .. rest:sub(last + 1)
end

return function(text)
  for _ = 1, math.random(4) > 1 and 1 or math.random(2, 5) do
    text = edit(text)
  end
  return text
end
