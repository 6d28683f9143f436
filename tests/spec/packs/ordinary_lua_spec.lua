-- What code written for Lua 5.1 or LÖVE expects to find.
local Game = require "support.game"
local expect = require "support.expect"
local json = require "alula.json"
local scratch = require "support.scratch"

local function prints(expected, files)
  local game = type(files) == "string" and Game.of(files) or Game.start { scratch.pack("p", files) }
  assert.same({ "", expected }, { game:errors(), game:output() })
  return game
end

describe("a pack", function()
  after_each(scratch.clean)

  it("finds modules as LÖVE does, and tells each its name", function()
    prints("kit kit.core lib/slash far early old true", {
      ["main.lua"] = [[package.path = package.path .. ";vendor/?.lua"
        package.preload.early = function(name) return name end
        print(require "kit", require "kit.core", require "lib/slash", require "far", require "early",
          require("old").name(), require "string" == string)]],
      ["kit/init.lua"] = "return (...)",
      ["kit/core.lua"] = "return (...)",
      ["lib/slash.lua"] = "return (...)",
      ["vendor/far.lua"] = "return (...)",
      ["old.lua"] = "module(..., package.seeall)\nfunction name() return tostring(_NAME) end",
    })
  end)

  it("lets modules require each other through package.loaded", function()
    prints("true", {
      ["main.lua"] = 'local a = require "a"; print(a.b.a == a)',
      ["a.lua"] = 'local a = {}; package.loaded[...] = a; a.b = require "b"',
      ["b.lua"] = 'return { a = require "a" }',
    })
  end)

  it("has Lua's own rules for globals in a library, and keeps them to itself", function()
    local library =
      "if not common then common = {} end\nreturn function() scratch = 1; return absent end"
    local game = Game.start {
      scratch.pack("a", {
        ["main.lua"] = 'print(require "lib"(), scratch, _G.absent, ffi, love)',
        ["lib.lua"] = library,
      }),
      scratch.pack("b", { ["main.lua"] = "print(_G.common)" }),
    }
    assert.same({ "", "nil 1 nil nil nil nil" }, { game:errors(), game:output() })
  end)

  it("runs the files that may use a global again, when the file that sets it is saved", function()
    local game = prints("1", {
      ["main.lua"] = 'require "a"; require "b"',
      ["a.lua"] = "Speed = 1",
      ["b.lua"] = "print(Speed)",
    })
    assert.equal("2", game:save("p/a.lua", "Speed = 2"):output())
  end)

  it("compiles text into its own sandbox, or into a table", function()
    prints(
      "2 nil 5 6 7 true nil this is compiled code; load takes only Lua text",
      [[local env, parts = { x = 5 }, { "return ", "7" }
      local f = setfenv(function() return x + 1 end, env)
      print(loadstring "return math.floor(2.5)"(), load "return ffi or io.open"(), load("return x", "n", "t", env)(),
        f(), load(function() return table.remove(parts, 1) end)(), getfenv(f) == env, load "\27LJ")]]
    )
    prints("nil text:1: unexpected symbol near '+'", 'print(load("+", "=text"))')
  end)

  it("adds string methods for itself alone", function()
    local game = Game.start {
      scratch.pack(
        "a",
        { ["main.lua"] = 'function string.twice(s) return s .. s end; print(("a"):twice())' }
      ),
      scratch.pack("b", { ["main.lua"] = 'print(("b").twice)' }),
    }
    assert.equal("aa nil", game:output())
  end)

  it("holds weak tables strongly", function()
    local game = Game.of [[local weak = setmetatable({ {} }, { __mode = "v" })
      require("alula.game").on("tick", function() collectgarbage(); print(#weak) end)]]
    collectgarbage()
    assert.equal("1", game:tick():output())
  end)

  it("copies a vector as libraries do", function()
    prints(
      "5",
      [[local v = require "alula.vec3"()
      print(setmetatable({ x = 3, y = 4, z = 0 }, getmetatable(v)):length())]]
    )
  end)

  it("has the game's time as its clock, and writes where it prints", function()
    local game = Game.of [[require("alula.game").on("tick", function()
      if os.clock() < 2 then return end
      io.write(os.date "%F %T", " ")
      io.stderr:write(os.time { year = 2024, month = 2, day = 29 }, "\n")
      print(debug.traceback "here")
    end)]]
    expect.holds(
      game:tick(240):output(),
      "2000-01-01 00:00:02 1709208000 here\nstack traceback:\n p/main.lua:5:"
    )
  end)

  it("has utf8", function()
    prints(
      "4 é日😀 233 26085 4 7 2 nil 2 97 233 false false",
      [[local s, codes = "aé日😀", {}
      for _, code in require("utf8").codes "aé" do codes[#codes + 1] = code end
      print(utf8.len(s), utf8.char(233, 26085, 128512), utf8.codepoint(s, 2, 4))
      print(utf8.offset(s, 3), utf8.offset(s, -1), utf8.offset(s, 0, 3), utf8.len "a\192\128")
      print(codes[1], codes[2], (pcall(utf8.codepoint, "\255")), (pcall(utf8.char, 0x110000)))]]
    )
  end)

  it("prints what tables, vectors and bodies hold", function()
    prints(
      '{ 1, "a", k = { [true] = 2 }, me = {…} } mine { n = 1 }',
      [[local t = { 1, "a", k = { [true] = 2 } }; t.me = t
      print(t, setmetatable({}, { __tostring = function() return "mine" end }), setmetatable({ n = 1 }, {}))]]
    )
    local game = Game.of 'print(require("alula.flight").body { position = { 1, 2, 3 } })'
    expect.holds(game:output(), "body { ", "position = " .. tostring(require "alula.vec3"(1, 2, 3)))
  end)

  it("reads its own text and JSON, however they were saved, and again when they change", function()
    local game = prints("a\nb\n 2 data/a.txt data/B.json", {
      ["main.lua"] = [[local data = require "alula.data"
        print(data.text "data/a.txt", data.json("data/b.json").n, unpack(data.list "data"))]],
      ["data/a.txt"] = "\239\187\191a\r\nb\r\n",
      ["data/B.json"] = '\239\187\191{\r\n"n": 2}',
    })
    expect.holds(game:save("p/data/B.json", '{"n": 3}'):output(), " 3 ")
    expect.holds(
      game:save("p/data/B.json", '{\n"n": 4,\n}'):errors(),
      "B.json: line 2: JSON allows no comma"
    )
    for path, complaint in pairs {
      ["../x"] = "leads outside",
      ["main.lu"] = "did you mean 'main.lua'",
    } do
      expect.holds(
        Game.of(('require("alula.data").text %q'):format(path)):errors(),
        "p/main.lua:1:",
        complaint
      )
    end
  end)
end)

describe("JSON", function()
  it("is read and written as dkjson does", function()
    local text =
      [=[{"a":[1,-0.5e2,true,false,[]],"b":"\u00e9\ud83d\ude00\n\"\\\/\u0000","c":{"d":0.1}}]=]
    local value = json.decode(text)
    assert.same(require("dkjson").decode(text), value)
    assert.same(value, require("dkjson").decode(json.encode(value)))
  end)

  it("is refused with a reason if it is malformed", function()
    local texts = {
      "",
      "[1 2]",
      "{a:1}",
      "01",
      "1.",
      "0x1",
      "nul",
      '"\\x"',
      '"a\nb"',
      "[1]]",
      "// a",
      ("["):rep(200),
    }
    for _, text in ipairs(texts) do
      assert.matches("^line 1: ", (select(2, json.decode(text))))
    end
    local cycle = {}
    cycle[1] = cycle
    for _, value in ipairs { 0 / 0, print, cycle, { [true] = 1 } } do
      assert.is_nil(json.encode(value))
    end
  end)
end)
