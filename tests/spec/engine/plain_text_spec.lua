local Process = require "support.process"
local expect = require "support.expect"
local plain_text = require "alula.base.plain_text"
local quat = require "alula.quat"
local scratch = require "support.scratch"
local vec3 = require "alula.vec3"

describe("plain text", function()
  it("brings back exactly what was written", function()
    local data = {
      0.1,
      2 ^ 53,
      1 / 3,
      -math.huge,
      5e-324,
      'say "hi"\n\0\\ Zoë\255',
      false,
      [-1.5] = { vec3(1, 2, 3), quat.angles(1) },
      [true] = {},
      ["end"] = 1,
      ["a b"] = 2,
      [20] = "gap",
    }
    for _, indent in ipairs { false, "  " } do
      local read = plain_text.read(assert(plain_text.write(data, "data", indent or nil)))
      assert.same(data, read)
      assert.equal("quat", getmetatable(read[-1.5][2]))
    end
    local nan = plain_text.read(plain_text.write(0 / 0, "x"))
    assert.is_true(nan ~= nan)
    assert.equal("{0.1, a = {}}", plain_text.write({ 0.1, a = {} }, "x"))
  end)

  it("is the same under a locale that has a decimal comma", function()
    local folder = scratch.folder()
    scratch.write(
      folder .. "/source",
      'LC_NUMERIC\ndecimal_point ","\nthousands_sep ""\ngrouping -1\nEND LC_NUMERIC\n'
    )
    scratch.shell(("localedef -c --quiet -i %s/source %s/comma"):format(folder, folder))
    scratch.write(
      folder .. "/a.lua",
      [[assert(os.setlocale(jit.os == "Windows" and "German" or "comma", "numeric"))
      local plain_text = require "alula.base.plain_text"
      print(plain_text.write({ 0.1, 1 / 3 }, "x"), plain_text.read "2.5" * 2)]]
    )
    local results = { Process.run({ "run", folder .. "/a.lua" }, "LOCPATH=" .. folder) }
    Process.clean()
    assert.same({ 0, "{0.1, 0.3333333333333333}\t5\n", "" }, results)
  end)

  it("names what cannot be written", function()
    expect.holds(
      select(2, plain_text.write({ ("x"):rep(2 ^ 24) }, "data")),
      "data takes over 16 MB"
    )
    local cycle = { a = {} }
    cycle.a.back = cycle
    expect.holds(select(2, plain_text.write(cycle, "data")), "data.a.back holds itself")
    expect.holds(
      select(2, plain_text.write({ list = { print } }, "data")),
      "data.list[1] is a function"
    )
  end)

  it("runs no code, and gives the line of a fault", function()
    for text, fault in pairs {
      ["{\na = os.exit(1)}"] = { "expected a value", 2 },
      ["{1,\n2\n3}"] = { "expected , or }", 3 },
      ['{"cut'] = { "no closing quote", 1 },
      ["{a = 1,\n-- b = 2\na = 3}"] = { '"a" is given twice', 3 },
      ["{} {}"] = { "expected the end", 1 },
      ['"\\999"'] = { "a backslash needs", 1 },
      ["{[nan] = 1}"] = { "expected a key", 1 },
      [("{"):rep(1e5)] = { "nested over 100 deep", 1 },
      [""] = { "found the end", 1 },
    } do
      local value, problem, line = plain_text.read(text)
      assert.same({ nil, fault[2] }, { value, line })
      expect.holds(problem, fault[1])
    end
  end)
end)
