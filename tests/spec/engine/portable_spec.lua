-- The corrections for other processors' LuaJIT, forced on whatever runs the test. The golden
-- recordings check them where they are needed.
local compile = require "alula.base.portable.operators"
local conversions = require "alula.base.portable.conversions"
local files = require "alula.base.files"
local scratch = require "support.scratch"

local function outcome(load_text, text)
  local chunk, problem = load_text(text, "@chunk.lua")
  if not chunk then return { problem } end
  local results = { pcall(chunk) }
  for i, value in ipairs(results) do
    results[i] = type(value) == "number" and ("%a"):format(value) or value
  end
  return results
end

local function means_the_same(text)
  assert.same(outcome(loadstring, text), outcome(compile, text), text)
end

describe("Lua's arithmetic", function()
  it("is exact where a double can hold the result", function()
    local two, ten = 2, 10
    assert.same({ 1024, 100, 1e15, 0.125, 3 }, { 2 ^ 10, 10 ^ 2, 10 ^ 15, 2 ^ -3, 9 ^ 0.5 })
    assert.same({ 1024, 100, 1e15, -8 }, { two ^ 10, ten ^ 2, ten ^ 15, (-two) ^ 3 })
    assert.same({ 3, 10, 0, 1 }, { math.log10(1000), math.log(1024, 2), math.log(1), math.exp(0) })
  end)

  it("gives negative zero, and rounds the product in `%`", function()
    local zero, tenth = 0, 0.1
    assert.equal("-0 -0 0 0", ("%g %g %g %g"):format(-zero, zero * -1, 1 % tenth, 1 % 0.1))
    assert.equal(
      "-0 -0 1",
      ("%g %g %g"):format(math.ceil(-0.75), math.ceil(-0.25), math.ceil(0.25))
    )
  end)
end)

describe("a chunk with corrected operators", function()
  it("gives the same numbers", function()
    means_the_same [[
      local zero, a, b = 0, 5.3, -0.1
      return -zero, zero * -1, -3 * zero, -a, a * b, a % b, a % 2, 7 % a, 5.3 % 0.1, -7 % -(2) ^ 2,
        a % #"abc", 17 % 10 % 4 * 2, "8" % "3", 1 % zero, 2 ^ 3 % 3 ^ 1.5, a % (nil or 2)]]
  end)

  it("keeps loops, jumps, upvalues and varargs", function()
    means_the_same [[
      local sum, outer = 0, 3
      local function inner(...)
        local n = select("#", ...)
        return function() outer = outer * n % 11 return -outer, n end
      end
      for i = 10, 1, -1 do
        for key, value in pairs { i % 4 } do
          if value * key == 0 then goto skip end
          repeat sum = sum + inner(i, -i)() % 5 until sum * 2 > i
          ::skip::
        end
        while sum % 7 ~= 0 do sum = sum + 1 end
      end
      return sum, outer, inner(1, 2, 3 * sum)()]]
  end)

  it("calls metamethods once, and lets them yield", function()
    means_the_same [[
      local calls = ""
      local function note(name) return function() calls = calls .. name return coroutine.yield() end end
      local t = setmetatable({}, { __mod = note "%", __mul = note "*", __unm = note "-", __len = note "#" })
      local resume = coroutine.wrap(function() return t % 2, 2 % t, t * -1, -t, t % t end)
      for _ = 1, 5 do resume(0) end
      return calls, resume(0)]]
  end)

  it("keeps the line and the names in an error", function()
    for _, expression in ipairs { "x * 2", "-t.speed", "t.a * t.b", "2 % x", "t.a % t.b", "y % 1" } do
      means_the_same(
        "local t, x = { a = 2 * -1 % 3 }\n" .. ("\n"):rep(300) .. "return " .. expression
      )
    end
    means_the_same "local a = 1\nlocal b = a %\n% 2"
    means_the_same "local a = 3\nlocal b = a * a % 2\nlocal c\nc()"
  end)

  it("leaves strings and comments alone", function()
    means_the_same "return '%d\\'%', \"\\\\\", 7 % 4, [[%]], [=[]]%]=] --[[ ' ]], 9 % 5 -- \" %\n, 1"
    means_the_same "#!/bin/it's\nreturn 7 % 4"
  end)

  it(
    "works with more constants than an instruction can name, and with every register in use",
    function()
      local sums, names = {}, {}
      for i = 1, 300 do
        sums[i], names[i] = ("x = x * %d.5 %% 9.%d + 3.%d1 %% x"):format(i, i, i), "v" .. i
      end
      means_the_same("local x = 1 " .. table.concat(sums, " ") .. " return x")
      local locals = "local " .. table.concat(names, ", ", 1, 200) .. " = 0 "
      means_the_same(locals .. "return " .. ("1, "):rep(46) .. "-v1 * 2 % 3")
    end
  )

  it("is refused with its line if a jump grows too long", function()
    local text = "local x = 1\nif x then " .. ("x = x * x "):rep(5000) .. "end"
    assert.same({ "chunk.lua:2: control structure too long" }, outcome(compile, text))
  end)

  it("can be made of every script that we ship", function()
    for path in scratch.shell("find scripts -name '*.lua'"):gmatch("[^\n]+") do
      assert(compile(files.read(path), "@" .. path))
    end
  end)
end)

describe("the corrected conversions", function()
  it("round a fraction to even, and keep the low bits", function()
    local tobit, band = conversions.bit(bit.tobit), conversions.bit(bit.band)
    assert.same(
      { 2, 2, -3, 5, 2 },
      { tobit(1.5), tobit(2.5), tobit(-2.7), tobit(2 ^ 32 + 5), tobit(2 ^ 51 + 3) }
    )
    assert.same({ 0, 0, 2 }, { tobit(math.huge), tobit(0 / 0), band(7, "3.5", 6.5) / 2 })
    assert.has_error(function()
      band(1, {})
    end)
  end)

  it("format what 64 bits cannot hold as the least integer", function()
    assert.equal(
      "inf% -9223372036854775808 8000000000000000  7",
      conversions.format(string.format)("%g%% %d %x %2d", math.huge, 0 / 0, 1e300, 7.9)
    )
  end)
end)
