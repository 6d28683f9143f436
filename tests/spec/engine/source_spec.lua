local Pack = require "alula.packs.pack"
local Patch = require "alula.source.patch"
local literals = require "alula.source.literals"
local merge = require "alula.source.merge"
local parse = require "alula.source.parser"

describe("the Lua parser", function()
  it("reads every script that we ship, and each call's bytes are a call", function()
    local count = 0
    local scripts = assert(Pack.list "scripts/emberwake")
    for _, pack in ipairs { scripts, (Pack.list "scripts/template") } do
      for _, path in ipairs(pack:matching "^.*%.lua$") do
        local text = pack:read(path)
        for _, call in ipairs(assert(parse(text)).calls) do
          assert(load("return " .. text:sub(call.first, call.last)), path .. ":" .. call.line)
          count = count + 1
        end
      end
    end
    assert.is_true(count > 1000)
  end)

  it("gives each call the line that LuaJIT does, with any line endings", function()
    local text = "\239\187\191#!x\n--[==[ f{} ]] \n]==] f\n{ a = 0x1p-2, 1e+3, .5 } f(\n'a\\\nb') f [[\n\n]]\n"
      .. 'goto on ::on:: f "\\z\n \\"" -- f {}\ndo f(-\n1) end'
    for _, ending in ipairs { "\n", "\r\n", "\r", "\n\r" } do
      local source, lines, parsed = text:gsub("\n", ending), {}, {}
      local function f()
        table.insert(lines, debug.getinfo(2, "l").currentline)
      end
      assert(load(source, "", "t", { f = f }))()
      for i, call in ipairs(assert(parse(source)).calls) do
        parsed[i] = call.line
      end
      assert.equal(5, #lines)
      assert.same(lines, parsed)
    end
  end)

  it("says where a text is wrong, and reads only literals as values", function()
    assert.equal("2: expected }, but found end of file", select(2, parse "x = {\n1"))
    assert.equal("1: this string never ends", select(2, parse "x = [[a"))
    assert.same(
      { 1, -2, a = "b\n", c = false },
      literals.read "{ 1; -2, a = 'b\\n', ['c'] = false }"
    )
    assert.is_nil(literals.read "{ os.exit() }")
    assert.is_nil(literals.read "1 x = 2")
  end)
end)

describe("a patch", function()
  local NONE = Patch.NONE
  for _, case in ipairs {
    { "{ a = 1, b = 2 }", { b = NONE }, "{ a = 1 }" },
    { "{ a = 1, b = 2, c = 3 }", { b = NONE, c = NONE, d = 4 }, "{ a = 1, d = 4 }" },
    { "{ a = 1; b = 2 }", { a = NONE }, "{ b = 2 }" },
    { "{}", { a = "x" }, '{ a = "x" }' },
    {
      "{\r\n\ta = 1, -- one\r\n\tb = 2,\r\n}",
      { b = NONE, c = 3 },
      "{\r\n\ta = 1, c = 3, -- one\r\n}",
    },
    { "{ a = 1 --[[x]], b = 2 }", { a = NONE }, "{ --[[x]] b = 2 }" },
    { "{ p = {1+1,--[[y]]0x10,3} }", { p = { 2, 16, -4 } }, "{ p = {1+1,--[[y]]0x10,-4} }" },
    { "{ p = { z = 3, x = 1, y = 2 } }", { p = { 5, 2, 3 } }, "{ p = { z = 3, x = 5, y = 2 } }" },
    { "{ p = vec3(1, 2, 3) }", { p = { 1, 7, 3 } }, "{ p = vec3(1, 7, 3) }" },
    { "{ p = { 1, 2, 3, 4 } }", { p = { 1, 4 } }, "{ p = { 1, 4 } }" },
    { "{ p = { 1, 4 } }", { p = { 0, 1, 4 } }, "{ p = { 0, 1, 4 } }" },
    { "{ p = {\n  { 1 },\n} }", { p = { { 1 }, { 2 } } }, "{ p = {\n  { 1 },\n  { 2 },\n} }" },
  } do
    it("turns " .. case[1] .. " into " .. case[3], function()
      local text = "f " .. case[1]
      local old = load("local vec3 = ... return " .. case[1])(require "alula.vec3")
      local patch, calls = Patch.new(text), parse(text).calls
      patch:change_fields(calls[#calls].arguments[1], literals.normalize(old), case[2])
      assert.equal("f " .. case[3], patch:result())
    end)
  end
end)

describe("a merge", function()
  local BASE = "a\nb\nc\nd\ne\n"
  it("keeps changes to different lines, and refuses two to the same one", function()
    assert.equal("A\nb\nC\ne\nf\n", merge(BASE, "A\nb\nc\ne\n", "a\nb\nC\nd\ne\nf\n"))
    assert.equal("a\nB\nC\nd\ne\n", merge(BASE, "a\nB\nc\nd\ne\n", "a\nb\nC\nd\ne\n"))
    assert.equal(BASE .. "theirs\nours\n", merge(BASE, BASE .. "ours\n", BASE .. "theirs\n"))
    assert.equal("A\nb\nc\nd\nE\n", merge(BASE, "A\nb\nc\nd\nE\n", "A\nb\nc\nd\ne\n"))
    assert.is_nil(merge(BASE, "a\nB\nc\nd\ne\n", "a\nc\nd\ne\n"))
    assert.is_nil(merge(BASE, BASE .. "ours\n", BASE .. "-- no line break"))
  end)
end)
