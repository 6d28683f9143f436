-- Makes a stranger's text safe for a terminal, a log or the screen: it can move no cursor, set no
-- colour and reverse no line.
local printable = {}

local LEAST = { 0xa0, 0x800, 0x10000 }

---@param bytes string one that is not ASCII, and the continuation bytes after it
---@return string? replacement
local function check_character(bytes)
  local more, lead = #bytes - 1, bytes:byte()
  if not LEAST[more] or bit.rshift(lead, 6 - more) ~= 2 ^ (more + 2) - 2 then return "?" end
  local code = lead % 2 ^ (6 - more)
  for i = 2, #bytes do
    code = code * 64 + bytes:byte(i) % 64
  end
  local is_valid = code >= LEAST[more] and code <= 0x10ffff and (code < 0xd800 or code > 0xdfff)
  local steers = (code >= 0x2028 and code <= 0x202e) or (code >= 0x2066 and code <= 0x2069)
  if steers or not is_valid then return "?" end
end

---Valid UTF-8, with tabs and line feeds as its only control characters.
---@param text string
---@return string
function printable.text(text)
  text = text:gsub("\r\n", "\n"):gsub("[%z\1-\8\11-\31\127]", "?")
  return (text:gsub("[\128-\255][\128-\191]*", check_character))
end

---The same, on one line.
---@param text string
---@param longest? integer in characters; the rest gives way to an ellipsis
---@return string
function printable.line(text, longest)
  text = printable.text(text):gsub("%s+", " "):gsub("^ ", ""):gsub(" $", "")
  local count = 0
  for at in text:gmatch("()[^\128-\191]") do
    count = count + 1
    if longest and count > longest then return text:sub(1, at - 1) .. "…" end
  end
  return text
end

return printable
