-- Reads the LuaCATS declarations of the public modules.
local files = require "alula.base.files"
local system = require "alula.native.system"

---@class reference.Member a field, parameter, result or choice
---@field name? string
---@field type string
---@field about string

---@class reference.Item
---@field sort "function"|"class"|"alias"
---@field name string "path.offset", "Track:at" or "alula.Track"
---@field about string
---@field base? string what a class extends, or what an alias stands for
---@field members reference.Member[]
---@field results reference.Member[]

---@class reference.Module
---@field name string such as "alula.path"
---@field own reference.Item the module's own table, as a class
---@field items reference.Item[]

local WRITTEN_IN_LUA = { "ghost", "json", "quat", "vec3" }

---A type ends at the first space that is outside brackets, and not in a function's list of results.
---@param text string
---@return string type
---@return string rest
local function split_type(text)
  local masked = text:gsub("%b()", function(inner)
    return ("_"):rep(#inner)
  end)
  for _, brackets in ipairs { "%b{}", "%b<>", '%b""', "[:,] " } do
    masked = masked:gsub(brackets, function(inner)
      return ("_"):rep(#inner)
    end)
  end
  local space = masked:find(" ") or #text + 1
  return text:sub(1, space - 1), text:sub(space + 1)
end

---@param ... string
---@return string
local function join(...)
  return (table.concat({ ... }, " "):gsub("^ +", ""):gsub(" +$", ""))
end

---@param lines string[] one run of comments, without their dashes
---@return reference.Item
local function read_comments(lines)
  local item, prose, last = { about = "", members = {}, results = {} }, "", nil
  for _, line in ipairs(lines) do
    local tag, rest = line:match("^@(%a+) ?(.*)$")
    local name, typed = (rest or ""):match("^(%S*) ?(.*)$")
    if tag and tag ~= "field" then
      item.about, prose = join(item.about, prose), ""
    end
    if tag == "class" or tag == "alias" then
      item.sort, item.name, item.base = tag, name:gsub(":$", ""), typed ~= "" and typed or nil
    elseif tag == "field" or tag == "param" then
      local type, about = split_type(typed)
      last, prose = { name = name, type = type, about = join(prose, about) }, ""
      table.insert(item.members, last)
    elseif tag == "return" then
      local type, about = split_type(rest)
      last = { type = type, about = about }
      table.insert(item.results, last)
    elseif line:find("^|") then
      local type, about = split_type(line:sub(3))
      table.insert(item.members, { type = type, about = (about:gsub("^# ", "")) })
    elseif not tag and last and item.sort ~= "class" then
      last.about = join(last.about, line)
    elseif not tag then
      prose = join(prose, line)
    end
  end
  item.about = join(item.about, prose)
  return item
end

---@param name string
---@param path string
---@return reference.Module
local function read_module(name, path)
  local module, comments = { name = "alula." .. name, items = {} }, {}
  for line in (assert(files.read(path)) .. "\n"):gmatch("(.-)\n") do
    if line:find("^%-%-%-") then
      table.insert(comments, line:sub(4))
    else
      local item, declared = read_comments(comments), line:match("^function (%w+[.:]%a[%w_]*)%(")
      if declared then
        item.sort, item.name = "function", declared
      end
      if line == ("local %s = {}"):format(name) then
        module.own = item
      elseif item.sort then
        table.insert(module.items, item)
      end
      comments = {}
    end
  end
  return module
end

---@return reference.Module[]
return function()
  local modules = {}
  for _, file in ipairs(system.list("scripts/types")) do
    local name = file:match("^(.*)%.lua$")
    if name then table.insert(modules, read_module(name, "scripts/types/" .. file)) end
  end
  for _, name in ipairs(WRITTEN_IN_LUA) do
    table.insert(modules, read_module(name, ("scripts/alula/%s.lua"):format(name)))
  end
  table.sort(modules, function(a, b)
    return a.name < b.name
  end)
  return modules
end
