-- Lua's operators, its libraries, and the engine's vectors and rotations.
local game = require "alula.game"
local quat = require "alula.quat"
local vec3 = require "alula.vec3"

-- stylua: ignore
local EDGES = {
  0, -0, 1, -1, 2, -3, 7, 10, 255, 0.1, 0.5, -0.5, 1.5, 2.5, -2.7, 5.3, math.pi, 2 ^ 31 - 1, -2 ^ 31,
  2 ^ 31, 2 ^ 32 + 5.5, 2 ^ 51 + 3, 2 ^ 53, 2 ^ 63, 2 ^ 64, 1e22, 1e300, -1e300, 5e-324, math.huge,
  -math.huge, 0 / 0,
}

local OF_ONE =
  "abs acos asin atan ceil cos cosh deg exp floor frexp log log10 modf rad sin sinh sqrt tan tanh"
local OF_TWO = "atan2 fmod log max min pow"
local FORMATS = "%d %5i %x %X %o %u %g %e %.3f %.17g %a %s"

local function of_one(x)
  local results =
    { -x, x * -1, 0 * x, x % 3, x % 0.1, 5.3 % x, x ^ 2, x ^ 3, x ^ 0.5, 2 ^ x, 10 ^ x }
  for name in OF_ONE:gmatch("%S+") do
    results[name] = { math[name](x) }
  end
  for format in FORMATS:gmatch("%S+") do
    results[format] = format:format(x)
  end
  results.text =
    { tostring(x), x .. "", tonumber(("%.17g"):format(x)), tonumber(("%.6e"):format(x)) }
  results.bits = { bit.tobit(x), bit.bnot(x), bit.bswap(x), bit.tohex(x) }
  results.scaled = { math.ldexp(x, 7), math.ldexp(x, -1060) }
  return results
end

local function of_two(a, b)
  local results = { a + b, a - b, a * b, a / b, a % b, a ^ b, a < b, a <= b, a == b }
  for name in OF_TWO:gmatch("%S+") do
    results[name] = math[name](a, b)
  end
  results.bits = { bit.band(a, b), bit.bxor(a, b, 9), bit.lshift(a, b), bit.ror(a, b) }
  return results
end

-- The parser computes these.
local function constants()
  return { 5.3 % 0.1, 1e9 % 0.3, -7 % (1 / 3), 0 * -1, 1.1 ^ 3.3, 10 ^ -5, 2 ^ 10, 7 ^ 0.1 % 0.01 }
end

local function others()
  local operators = {
    __mod = function(_, b)
      return b + 0.25
    end,
    __mul = function()
      return 0
    end,
    __unm = function()
      return 0
    end,
  }
  local object, nothing = setmetatable({}, operators), {}
  local _, problem = pcall(function()
    return 2 * -nothing.here % 3
  end)
  return { object % 2, object * -1, -object, "4.35" % "0.1", "0" * -1, problem }
end

local function geometry(a, b)
  local heading, turn = vec3.heading(a, b), quat.angles(a, b, a - b)
  local between = turn:lerp(quat.around(heading, b), 0.3)
  local along_axes = { -vec3(0, 1, 0), vec3(0, 0, 1) * -2, vec3(0, 0, 1):angles() }
  return { between:rotate(heading):normalized(), tostring(turn), along_axes, heading:angles() }
end

local function sorted()
  local words, ties = {}, {}
  for i = 1, 24 do
    words[i] = string.char(math.random(32, 255), math.random(32, 255)) .. i
    ties[i] = { key = math.random(4), i }
  end
  table.sort(words)
  table.sort(ties, function(a, b)
    return a.key < b.key
  end)
  return { words, ties, "a" < "B", "é" < "z" }
end

game.define("kind", "arithmetic", {
  tick = function(scene)
    local results, edge = { constants(), others(), sorted() }, EDGES[game.ticks]
    if edge then
      table.insert(results, of_one(edge))
      for _, other in ipairs(EDGES) do
        table.insert(results, of_two(edge, other))
      end
    end
    for size = -1, 3 do
      local a, b = (math.random() - 0.3) * 10 ^ size, math.random() * 8 - 4
      table.insert(results, { of_one(a), of_two(a, b), geometry(a, b) })
    end
    scene.state.results = results
  end,
})
