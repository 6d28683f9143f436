-- Combines two people's changes to one text, line by line.

-- Past this many changed lines, the search for the shortest difference gives up.
local MOST_CHANGES = 1500

---@class alula.Hunk
---@field first integer the lines of the base that it replaces
---@field last integer
---@field text string

---@param text string
---@return string[] lines with their endings
local function lines_of(text)
  local lines = {}
  for line in text:gmatch("[^\n]*\n?") do
    lines[#lines + 1] = line ~= "" and line or nil
  end
  return lines
end

---Myers' algorithm. Each path remembers the runs of equal lines that it has passed.
---@param a string[]
---@param b string[]
---@return {x: integer, y: integer, length: integer, before: table?}? last_run
local function shortest_path(a, b)
  local reach, runs = { [1] = 0 }, {}
  for changes = 0, MOST_CHANGES do
    for k = -changes, changes, 2 do
      local from = (k == -changes or k ~= changes and reach[k - 1] < reach[k + 1]) and k + 1
        or k - 1
      local start = reach[from] + (from < k and 1 or 0)
      local x = start
      while a[x + 1] and a[x + 1] == b[x + 1 - k] do
        x = x + 1
      end
      reach[k] = x
      runs[k] = x > start and { x = start, y = start - k, length = x - start, before = runs[from] }
        or runs[from]
      if x >= #a and x - k >= #b then return { x = #a, y = #b, length = 0, before = runs[k] } end
    end
  end
end

---@param base string[]
---@param text string
---@param hunks alula.Hunk[] gains the changes from one to the other
local function add_hunks(base, text, hunks)
  local lines = lines_of(text)
  ---@type table?
  local run = shortest_path(base, lines) or { x = #base, y = #lines }
  while run do
    local before = run.before
    local x, y = before and before.x + before.length or 0, before and before.y + before.length or 0
    if x < run.x or y < run.y then
      table.insert(
        hunks,
        { first = x + 1, last = run.x, text = table.concat(lines, "", y + 1, run.y) }
      )
    end
    run = before
  end
end

---@param base string
---@param ours string
---@param theirs string
---@return string? merged nil if both changed the same line, in different ways
return function(base, ours, theirs)
  if ours == base or ours == theirs then return theirs end
  local lines, hunks = lines_of(base), {}
  add_hunks(lines, theirs, hunks)
  add_hunks(lines, ours, hunks)
  for number, hunk in ipairs(hunks) do
    hunk.number = number
  end
  table.sort(hunks, function(a, b)
    if a.first ~= b.first then return a.first < b.first end
    if a.last ~= b.last then return a.last < b.last end
    return a.number < b.number
  end)
  local parts, at = {}, 1
  for i, hunk in ipairs(hunks) do
    local before = hunks[i - 1] or {}
    if hunk.first ~= before.first or hunk.last ~= before.last or hunk.text ~= before.text then
      local last_part = parts[#parts] or ""
      local joins_lines = hunk.first == at and hunk.text ~= "" and last_part:find("[^\n]", -1)
      if hunk.first < at or joins_lines then return end
      parts[#parts + 1] = table.concat(lines, "", at, hunk.first - 1) .. hunk.text
      at = hunk.last + 1
    end
  end
  return table.concat(parts) .. table.concat(lines, "", at)
end
