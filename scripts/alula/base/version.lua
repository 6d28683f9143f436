-- Versions such as "1.2.0", and ranges of them such as ">=0.1 <2".
local version = {}

---@alias alula.Version integer[]

---@param text string "1.2" and "v1.2.0" are both 1.2.0
---@return alula.Version?
function version.parse(text)
  local digits = #text <= 40 and text:match("^%s*[vV]?([%d.]+)%s*$")
  if not digits or (digits .. "."):gsub("%d+%.", "", 3) ~= "" then return end
  local parts = { 0, 0, 0, given = 0 }
  for part in digits:gmatch("%d+") do
    -- A longer number would be written with an exponent, and could not be read back.
    if #part > 14 then return end
    parts.given = parts.given + 1
    parts[parts.given] = tonumber(part)
  end
  return parts
end

---@param number alula.Version
---@return string
function version.text(number)
  return table.concat(number, ".")
end

---@param a alula.Version
---@param b alula.Version
---@param parts integer how many to compare
---@return integer
local function compare(a, b, parts)
  for i = 1, parts do
    if a[i] ~= b[i] then return a[i] < b[i] and -1 or 1 end
  end
  return 0
end

---@param a alula.Version
---@param b alula.Version
---@return boolean
function version.is_later(a, b)
  return compare(a, b, 3) > 0
end

-- The outcomes of `compare` that each operator accepts.
local OPERATORS = {
  [""] = { [0] = true },
  ["="] = { [0] = true },
  ["=="] = { [0] = true },
  [">"] = { [1] = true },
  [">="] = { [0] = true, [1] = true },
  ["<"] = { [-1] = true },
  ["<="] = { [-1] = true, [0] = true },
}

---Every term must hold. A bare "1.2" accepts any 1.2.x, and "*" accepts all.
---@param text string
---@return (fun(candidate: alula.Version): boolean)?
function version.range(text)
  -- "1,2" is more likely a mistyped 1.2 than two terms.
  if text:find("%d,%d") then return end
  local terms = {}
  for term in text:gsub("([<>=])%s+", "%1"):gmatch("[^%s,*]+") do
    local operator, rest = term:match("^([<>=]*)(.*)$")
    local bound = version.parse(rest)
    if not bound or not OPERATORS[operator] then return end
    local parts = operator == "" and bound["given"] or 3
    terms[#terms + 1] = { accepts = OPERATORS[operator], bound = bound, parts = parts }
  end
  return function(candidate)
    for _, term in ipairs(terms) do
      if not term.accepts[compare(candidate, term.bound, term.parts)] then return false end
    end
    return true
  end
end

return version
