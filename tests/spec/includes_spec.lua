-- CMake keeps the top folders of runtime/ in layers. This does the same for the folders within them.
local files = require "alula.base.files"
local order = require "alula.base.order"
local system = require "alula.native.system"

-- For each folder, the other folders that it includes, each with one file that does so.
local function read_includes(folder, uses)
  uses[folder] = {}
  for _, name in ipairs(assert(system.list(folder))) do
    local path = folder .. "/" .. name
    if name:find("%.[ch]$") then
      for used in files.read(path):gmatch('#include "([^"]*)/[^"/]*"') do
        uses[folder]["runtime/" .. used] = path
      end
    elseif not name:find(".", 1, true) then
      read_includes(path, uses)
    end
  end
  uses[folder][folder] = nil
  return uses
end

local function find_way(uses, from, to, seen)
  for used, file in order.pairs(uses[from] or {}) do
    local step = ("%s includes %s/"):format(file, used)
    if used == to then return step end
    if not seen[used] then
      seen[used] = true
      local rest = find_way(uses, used, to, seen)
      if rest then return step .. "; " .. rest end
    end
  end
end

describe("the folders of the C core", function()
  it("include one another in one direction only", function()
    local uses = read_includes("runtime", {})
    assert.is_string(uses["runtime/motion/flight"]["runtime/motion/ride"])
    for folder in order.pairs(uses) do
      assert.is_nil(find_way(uses, folder, folder, {}))
    end
  end)
end)
