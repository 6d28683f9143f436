-- Lists every name that a pack may rely on, each as a line of text. Other tests show that what is
-- declared exists.
package.path = "tools/?.lua;" .. package.path
local Game = require "support.game"
local check = require "alula.base.check"
local command_line = require "alula.commands.command_line"
local declarations = require "reference.declarations"
local order = require "alula.base.order"
local scratch = require "support.scratch"

local function add_modules(add)
  for _, module in ipairs(declarations()) do
    for _, item in ipairs { module.own, unpack(module.items) } do
      local owner = item == module.own and module.name or item.name
      add(owner)
      for _, member in ipairs(item.sort ~= "function" and item.members or {}) do
        add(owner, ((member.name or member.type):gsub("%?$", "")))
      end
    end
  end
end

local function add_definitions(add)
  local code = Game.start({ emberwake = true, level = "emberwake:title" }).sim.code
  for name, registry in pairs(code:index().registries) do
    for defined, entry in pairs(registry.entries) do
      add(name, defined)
      for option in pairs(name == "kind" and check.types_of(entry.value) or {}) do
        add(name, defined, option)
        for _, choice in ipairs(entry.value.choices[option] or {}) do
          add(name, defined, option, choice)
        end
      end
    end
  end
  for _, pack in ipairs(code.packs) do
    for export in pairs(pack.manifest.exports) do
      add("export", pack.id, export)
    end
    for _, level in ipairs(pack:levels()) do
      add("level", level)
    end
  end
end

local function add_from_files(add)
  local function each(command, pattern)
    return scratch.shell(command):gmatch(pattern)
  end
  for path in each("find assets shaders scripts/emberwake -type f -not -name '*.lua'", "[^\n]+") do
    add("asset", path)
  end
  local emits =
    [[grep -rhE 'game\.emit|announce\(' scripts/emberwake scripts/kit --exclude-dir=tests]]
  for event in each(emits, '[( ]"([%l_]+)"') do
    add("event", event)
  end
  local class
  for line in each("grep -rhE '^ *(---@class|---@field|function [a-z_]+[.])' scripts/kit", "[^\n]+") do
    class = line:match "@class ([%w.]+)" or class
    local field, name = line:match "@field ([%w_]+)", line:match "^ *function ([%w_.]+)"
    if name then add("kit", name) end
    if field and field ~= "private" then add(class, field) end
  end
end

return function()
  local names = {}
  local function add(...)
    names[table.concat({ ... }, " ")] = true
  end
  add_modules(add)
  add_definitions(add)
  add_from_files(add)
  for word in command_line.HELP:gmatch "%-%-%l[%l-]+" do
    add("flag", word)
  end
  for word in command_line.HELP:gmatch "\n  alula %[?(%l+)" do
    add("command", word)
  end
  return order.keys(names)
end
