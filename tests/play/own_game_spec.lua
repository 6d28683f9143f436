-- Follows docs/your-own-game.md, with the code that stands in it.
local Process = require "support.process"
local expect = require "support.expect"
local files = require "alula.base.files"
local scratch = require "support.scratch"
local tutorial = require "support.tutorial"

describe("alula new --game", function()
  teardown(Process.clean)

  it("writes a game of under 200 lines that passes its check and its spec", function()
    local mine = scratch.folder() .. "/mine"
    assert.equal(0, (Process.run { "new", mine, "--game" }))
    assert.is_true(scratch.shell(("cat $(find %s -name '*.lua') | wc -l"):format(mine)) + 0 < 200)
    assert.same({ 0, "no problems\n", "" }, { Process.run { "check", mine } })
    expect.holds(select(2, Process.run { "test", mine, "--only", "finish" }), "2 passed, 0 failed")
  end)

  it("becomes another game by the tutorial", function()
    local mine = tutorial.make_airmail(scratch.folder())
    assert.same({ 0, "no problems\n", "" }, { Process.run { "check", mine } })
    expect.holds(select(2, Process.run { "test", mine, "--only", "post" }), "2 passed, 0 failed")
    expect.holds(files.read(mine .. "/parts.lua"), "glide", "sink")
  end)
end)
