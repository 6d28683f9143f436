local Process = require "support.process"
local expect = require "support.expect"
local files = require "alula.base.files"
local scratch = require "support.scratch"

describe("a user's files", function()
  after_each(Process.clean)

  local function play(...)
    return Process.run { "play", "--headless", "--ticks", "2", ... }
  end

  it("are not replaced by a recording, a picture or a zip", function()
    local pack, path =
      scratch.pack("p", { ["main.lua"] = "-- mine" }), scratch.folder() .. "/notes.zip"
    scratch.write(path, "my notes")
    for _, words in ipairs {
      { "play", pack, "--headless", "--ticks", "1", "--record", path },
      { "play", pack, "--headless", "--ticks", "1", "--screenshot", path },
      { "pack", pack, "-o", path },
    } do
      local status, _, errors = Process.run(words)
      assert.not_equal(0, status)
      expect.holds(errors, path, "choose another name")
      assert.equal("my notes", files.read(path))
    end
  end)

  it("are replaced by a later one of their own type", function()
    local pack, path = scratch.pack("p", {}), scratch.folder() .. "/run.alula"
    for _ = 1, 2 do
      assert.equal(0, (play(pack, "--no-game", "--record", path)))
    end
  end)

  it("give the newest installed version of a pack, whatever it is called", function()
    local dir = scratch.folder()
    for name, version in pairs { a = "1.9.0", b = "1.10.0", c = "1.2.0" } do
      scratch.pack("p", {
        ["pack.lua"] = ('return { id = "p", version = %q }'):format(version),
        ["main.lua"] = ("print %q"):format(version),
      }, "", dir .. "/packs/" .. name)
    end
    assert.same({ 0, "1.10.0\n", "" }, { play("--user-dir", dir) })
  end)

  it("leave the title working when a save lacks fields or has wrong ones", function()
    local save = assert(files.read("tests/released/0.1.0/user/storage/emberwake.txt"))
    for key in save:gmatch("\n%s+([%a_]+) = ") do
      local dir = scratch.folder()
      local edited =
        save:gsub("(\n%s+)" .. key .. " = ", "%1" .. key .. ' = "?", was_' .. key .. " = ")
      scratch.write(dir .. "/storage/emberwake.txt", edited)
      local _, _, errors = play("--user-dir", dir)
      assert.is_nil(errors:find("%.lua:%d"), key .. ": " .. errors)
    end
  end)
end)
