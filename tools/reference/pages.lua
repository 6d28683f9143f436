-- Writes declarations as Markdown.
local emberwake = require "reference.emberwake"

local NOTICE = "<!-- Made by `build/alula run tools/reference/main.lua`. -->\n"

---@param module reference.Module
---@return string
local function file_of(module)
  return module.name:gsub("^alula%.", "") .. ".md"
end

---@param type string
---@param links table<string, string>
---@return string
local function show_type(type, links)
  local escaped = type:gsub("[|<%[]", "\\%0")
  return (
    escaped:gsub("alula%.(%w+)", function(name)
      return links[name] and ("[%s](%s)"):format(name, links[name])
    end)
  )
end

---@param rows { [1]: string, [2]: reference.Member }[]
---@param links table<string, string>
---@return string
local function show_table(rows, links)
  local lines = { "| | Type | |\n|---|---|---|" }
  for _, row in ipairs(rows) do
    local type, about = show_type(row[2].type, links), row[2].about:gsub("|", "\\|")
    table.insert(lines, ("| %s | %s | %s |"):format(row[1], type, about))
  end
  return rows[1] and table.concat(lines, "\n") or ""
end

---@param item reference.Item
---@param links table<string, string>
---@return string[] paragraphs
local function show_item(item, links)
  local rows, names = {}, {}
  for i, member in ipairs(item.members) do
    rows[i], names[i] =
      { member.name and "`" .. member.name .. "`" or "one of", member }, member.name
  end
  for _, result in ipairs(item.results) do
    table.insert(rows, { "gives", result })
  end
  if item.sort == "function" then
    local heading = ("## %s(%s)"):format(item.name, table.concat(names, ", "))
    return { heading, item.about, show_table(rows, links) }
  end
  local base = item.base and show_type(item.base, links)
  return {
    item.sort and "## " .. item.name:gsub("^alula%.", "") or "",
    item.about,
    base and (item.sort == "class" and "Has all of %s." or "%s"):format(base) or "",
    show_table(rows, links),
  }
end

---@param paragraphs string[]
---@return string
local function page(paragraphs)
  return NOTICE .. table.concat(paragraphs, "\n\n"):gsub("\n\n+", "\n\n"):gsub("\n+$", "") .. "\n"
end

---@param modules reference.Module[]
---@return table<string, string> pages by file name
return function(modules)
  local links, pages, index = {}, {}, { "| Module | |\n|---|---|" }
  for _, module in ipairs(modules) do
    for _, item in ipairs(module.items) do
      local name = item.name:match("^alula%.(%w+)$")
      if name then links[name] = file_of(module) .. "#" .. name:lower() end
    end
  end
  for _, module in ipairs(modules) do
    local paragraphs = { "# " .. module.name, unpack(show_item(module.own, links), 2) }
    for _, item in ipairs(module.items) do
      table.insert(paragraphs, table.concat(show_item(item, links), "\n\n"))
    end
    pages[file_of(module)] = page(paragraphs)
    local summary = module.own.about:match("^(.-%.) ") or module.own.about
    table.insert(index, ("| [%s](%s) | %s |"):format(module.name, file_of(module), summary))
  end
  pages["emberwake.md"] = page(emberwake())
  table.insert(
    index,
    "| [Emberwake](emberwake.md) | The names that the game defines, for other packs to use. |"
  )
  pages["README.md"] = page {
    "# Reference",
    "Units are metres, seconds and radians. +Y is up, and yaw 0 faces −Z. A name that ends in `?` may be\n"
      .. "left out. Misuse raises an error; an expected failure gives `nil, message`.",
    table.concat(index, "\n"),
  }
  return pages
end
