-- A short form of `./dev bench soak`.
local Soak = require "support.soak"
local scratch = require "support.scratch"

describe("random play with level changes and reloads", function()
  after_each(scratch.clean)

  it("holds memory flat, in Lua and in C", function()
    local soak = Soak.new "emberwake"
    local function round()
      soak:play("emberwake:playground", 4)
      return soak:weigh()
    end
    round()
    local lua, c = round()
    local lua_after, c_after = round()
    assert.equal(3, soak.reloads)
    assert.equal(c, c_after)
    assert.is_true(lua_after < lua + 64, lua_after - lua)
  end)
end)
