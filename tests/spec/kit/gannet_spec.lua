local Pack = require "alula.packs.pack"
local emberwake = require "support.emberwake"

describe("Gannet", function()
  emberwake.passes_at_length("levels_spec", "scripts/gannet")
  emberwake.passes_at_length("random flight in gannet:skerry", "scripts/gannet")
  emberwake.passes("random flight in gannet:sound_duel", "scripts/gannet")

  it("uses nothing of Emberwake's, and is under 2,000 lines", function()
    local pack, lines = assert(Pack.open "scripts/gannet"), 0
    for _, path in ipairs(pack:matching("^.*%.lua$")) do
      local text = path:find("^tests/") and "" or pack:read(path)
      assert.is_nil(text:lower():find("emberwake"), path)
      lines = lines + select(2, text:gsub("\n", ""))
    end
    assert.is_true(lines > 1000 and lines < 2000, lines)
  end)
end)
