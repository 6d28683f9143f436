-- Runs the examples in the docs. A line that ends in `--> TEXT` must print that text.
local Game = require "support.game"
local files = require "alula.base.files"
local scratch = require "support.scratch"

local PAGES = { "aerobatics", "curves", "hits", "pilots", "sequences", "shots", "spawning" }

describe("the examples in the docs", function()
  teardown(scratch.clean)

  for _, page in ipairs(PAGES) do
    it("print what they say in " .. page, function()
      local examples = 0
      for code in files.read("docs/" .. page .. ".md"):gmatch("```lua\n(.-)```") do
        local expected = {}
        for line in code:gmatch("%-%-> ([^\n]*)") do
          table.insert(expected, line)
        end
        local pack = { ["main.lua"] = code, ["levels/empty.lua"] = "-- nothing" }
        local game = Game.start { scratch.pack("p", pack, 'start = "empty"') }:tick(20 * 120)
        assert.equal("", game:errors())
        assert.is_true(#expected > 0)
        assert.equal(table.concat(expected, " "), game:output())
        examples = examples + 1
      end
      assert.is_true(examples > 0)
    end)
  end
end)
