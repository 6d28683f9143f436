-- docs/architecture.md lists the layers of scripts/alula. This holds the code to that list.
local Pack = require "alula.packs.pack"
local files = require "alula.base.files"
local order = require "alula.base.order"
local system = require "alula.native.system"

local function read_folder(folder, prefix, sources)
  for _, name in ipairs(system.list(folder)) do
    local module = name:match("^(.*)%.lua$")
    if module then sources[prefix .. module] = files.read(folder .. "/" .. name) end
    if not module then read_folder(folder .. "/" .. name, prefix .. name .. ".", sources) end
  end
  return sources
end

local sources, ranks = read_folder("scripts/alula", "", {}), {}
local listed = files.read("docs/architecture.md"):match("\n| Layer |.-\n\n")
for rank, names in listed:gmatch("\n()| (`.-`) |") do
  for name in names:gmatch("`([%w_]+)") do
    ranks[name] = rank
  end
end

local function rank_of(module)
  return assert(ranks[module:match("^[^.]*")], module .. " is in no layer")
end

local function requires_of(module)
  local required = {}
  for name in sources[module]:gmatch('require%(? ?"alula%.([%w_.]+)"') do
    if sources[name] then table.insert(required, name) end
  end
  return required
end

describe("the engine's Lua", function()
  it("requires nothing from a higher layer", function()
    assert.is_true(#order.keys(sources) > 100)
    for module in pairs(sources) do
      for _, required in ipairs(requires_of(module)) do
        assert(rank_of(required) <= rank_of(module), module .. " requires " .. required)
      end
    end
  end)

  it("is handed no value of a higher layer's class", function()
    local homes = {}
    for module, text in pairs(sources) do
      for class in text:gmatch("%-%-%-@class (alula%.%u%w*)") do
        assert(not homes[class], class .. " is declared twice")
        homes[class] = module
      end
    end
    for module, text in pairs(sources) do
      for class in text:gmatch("alula%.%u%w*") do
        assert(rank_of(homes[class] or module) <= rank_of(module), module .. " uses " .. class)
      end
    end
  end)

  it("has no modules that require each other in a circle", function()
    local done, trail = {}, {}
    local function visit(module)
      assert(not trail[module], table.concat(order.keys(trail), ", ") .. " form a circle")
      if done[module] then return end
      trail[module] = true
      for _, required in ipairs(requires_of(module)) do
        visit(required)
      end
      trail[module], done[module] = nil, true
    end
    for module in pairs(sources) do
      visit(module)
    end
  end)

  it("names no game", function()
    for _, name in ipairs(system.list("scripts")) do
      local pack = not name:find("template$") and Pack.open("scripts/" .. name)
      for module, text in pairs(pack and pack.manifest.start and sources or {}) do
        assert(not text:lower():find(pack.id, 1, true), module .. " names " .. pack.id)
      end
    end
  end)
end)
