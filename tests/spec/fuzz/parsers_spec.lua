-- Damaged input must be read, or refused in words meant for its author. ALULA_FUZZ multiplies the
-- number of rounds.
local Game = require "support.game"
local Pack = require "alula.packs.pack"
local Playback = require "alula.replay.playback"
local RunCheck = require "alula.replay.run_check"
local new_simulation = require "alula.api.new_simulation"
local bindings = require "alula.input.bindings"
local files = require "alula.base.files"
local glider = require "support.glider"
local json = require "alula.json"
local manifest = require "alula.packs.manifest"
local mutate = require "support.mutate"
local parse_lua = require "alula.source.parser"
local plain_text = require "alula.base.plain_text"
local race = require "support.race"
local recording = require "alula.replay.recording"
local run_file = require "alula.replay.run_file"
local scratch = require "support.scratch"
local version = require "alula.base.version"
local zips = require "support.zips"

local FACTOR = tonumber(os.getenv("ALULA_FUZZ")) or os.getenv("ALULA_SANITIZED") and 0.25 or 1

-- What Lua says when the engine's own code trips over a value.
local SLIPS =
  { "attempt to ", "bad argument", "assertion failed", "stack overflow", "alula/[%w_/]+%.lua:%d" }

local function expect_meant(problem)
  for _, slip in ipairs(SLIPS) do
    if problem:find(slip) then error("the engine slipped: " .. problem, 0) end
  end
end

-- `try` gives the problem, if the input is refused.
local function fuzz(rounds, sample, try)
  assert.is_nil(try(sample))
  local refused = 0
  for round = 1, rounds * FACTOR do
    math.randomseed(round)
    local input = mutate(sample)
    local finished, slip = pcall(function()
      local problem = try(input)
      refused = refused + (problem and 1 or 0)
      expect_meant(problem or "")
    end)
    if not finished then error(("round %d: %s\n%q"):format(round, slip, input), 0) end
  end
  assert(refused > 0 and refused < rounds * FACTOR, "the damage is too light or too heavy")
end

local function sample(name)
  return assert(files.read("tests/samples/" .. name))
end

describe("fuzzing", function()
  after_each(scratch.clean)

  it("plain text: what is read can be written, and reads back the same", function()
    local text = [[return { 1, -2.5e3, inf, 'a\n\065', ["k y"] = { true, [3] = nil }; -- note
      at = vec3 { x = 1, y = 2, z = 3 }, turn = quat { x = 0, y = 0, z = 0, w = 1 } }]]
    fuzz(3000, text, function(input)
      local value, problem, line = plain_text.read(input)
      if problem then return assert(line) and problem end
      local written = assert(plain_text.write(value, "it", "  "))
      assert(written == plain_text.write(plain_text.read(written), "it", "  "), written)
    end)
  end)

  it("manifests: each problem has its line, and is plain text", function()
    local text =
      [[return { id = "p", version = "1.2.0", title = "P", start = "a", exports = { "b" },
      requires = { alula = ">=0.1", q = ">=0.1 <2" }, optional = { "r" }, conflicts = { s = "*" } }]]
    fuzz(2000, text, function(input)
      local read, problems = manifest.parse(input, "p/pack.lua")
      assert(read or problems)
      for line in (problems or ""):gmatch("[^\n]+") do
        assert(line:find("^p/pack%.lua:%d+: %C+$"), line)
      end
      return problems
    end)
  end)

  it("versions and ranges: a version can be stored, and lies in its own range", function()
    fuzz(1500, "v1.20.3", function(input)
      local number = version.parse(input)
      if not number then return "refused" end
      assert(version.range("=" .. version.text(number))(number))
    end)
    fuzz(1500, ">=0.1, <2 1.2", function(input)
      local accepts = version.range(input)
      if not accepts then return "refused" end
      assert(type(accepts { 1, 2, 0 }) == "boolean")
    end)
  end)

  local MANIFEST = { "top/pack.lua", 'return { id = "p", version = "1" }' }

  local function open_zip(path, bytes)
    scratch.write(path, bytes)
    local pack, problem = Pack.open(path)
    if not pack then return problem end
    for _, name in ipairs(pack:matching(".*")) do
      assert(not ("/" .. name .. "/"):find("/%.?%.?/") and not name:find("[%c\\]"), name)
    end
    return (select(2, pack:hash()))
  end

  it("zips: no name leads outside the pack", function()
    local path = scratch.folder() .. "/p.zip"
    fuzz(600, "top/a/../b/./c\\..\\d.lua", function(name)
      return open_zip(path, zips.bytes { MANIFEST, { name, "x" }, { "top/b/e.lua", "y" } })
    end)
    fuzz(400, zips.bytes { MANIFEST, { "top/a.lua", "x" } }, function(bytes)
      return open_zip(path, bytes)
    end)
  end)

  it("recordings: what is read can be played", function()
    local pack = assert(Pack.open(glider.pack()))
    local text = sample("recording-1.alula"):gsub(
      "stored = {}",
      'stored = {p = {version = "1.0.0", storage = {}}}'
    )
    text = text:match("^" .. ("[^\n]*\n"):rep(7)) .. "end 5\n"
    fuzz(800, text, function(input)
      local read, problem = recording.parse(input, "a")
      if not read then return problem end
      local header = read.header
      local options = { packs = { pack }, level = "p:sky", print = type, report = expect_meant }
      options.seed, options.stored, options.overrides = header.seed, header.stored, header.overrides
      local playback = Playback.new(new_simulation(options), read)
      while not playback:is_over() do
        playback:tick()
      end
    end)
  end)

  it("shared runs: what is read can be flown again", function()
    local game = Game.play { race.pack() }
    require("support.hands").on(game.session.loop):keys("Return Return"):frames(330)
    local path = game.session.user.dir .. "/runs/race-dash.alularun"
    local text =
      require("alula.native.archive").open(path):read(1):gsub('ghost = "[^"]*"', 'ghost = ""')
    local packs = game:leave().sim.code.packs
    fuzz(300, text, function(input)
      local run, problem = run_file.parse(input)
      if not run or run.level ~= "race:dash" then return problem or "no such level" end
      local check = RunCheck.new(run, packs)
      for _ = 1, 3 do
        if not check.verdict then check:tick() end
      end
      assert(type(check:received().text) == "string")
    end)
  end)

  it("the editor's Lua: it reads all that LuaJIT does, and says where the rest is wrong", function()
    local text = [==[local place = require("alula.level").place -- note
      for i = 1, 3 do place.gate { position = { i * -2.5e1, 0x10, #"a\n" }, ["k"] = [[b]] } end
      local function f(a, ...) if not a then return ... elseif a.b:c "d" ~= 1 then goto e end ::e:: end
      repeat f(function() end, 2 ^ -3 .. 'x') until true while false do break end]==]
    fuzz(4000, text, function(input)
      local tree, problem = parse_lua(input)
      assert(tree or not loadstring(input), problem)
      assert(tree or problem:find("^%d+: "), problem)
      for _, call in ipairs(tree and tree.calls or {}) do
        assert(call.first <= call.last and call.last <= #input)
      end
      return problem
    end)
  end)

  it("JSON: what is read can be written, and reads back the same", function()
    local text = [[{"seq": 1, "a": [true, null, -2.5e3, "\u00e9\ud83d\ude00\n"], "b": {"c": {}}}]]
    fuzz(3000, text, function(input)
      local value, problem = json.decode(input)
      if problem then return problem end
      local written = assert(json.encode(value))
      assert(written == json.encode(json.decode(written)), written)
    end)
  end)

  it("bindings: what is read can be labelled", function()
    local text =
      '{ keys = { "left shift", "-d" }, mouse = "-x", pad = { "a", "+leftx" }, dead_zone = 0.1 }'
    fuzz(1000, text, function(input)
      local finished, action = pcall(bindings.read, plain_text.read(input), "jump")
      if not finished then return (action:gsub("^[^\n]-%.lua:%d+: ", "")) end
      assert(
        type(require("alula.input.labels").of_action(action, { device = "pad" }, 1)) == "string"
      )
    end)
  end)

  for _, name in ipairs { "settings.txt", "storage/p.txt" } do
    it(name .. ": the game starts, and a damaged file is left as it is", function()
      local main = [[local game = require "alula.game"
        game.define("action", "jump", { keys = "space" })
        local reach = game.setting("reach", 2, { min = 1, max = 9 })
        game.on("tick", function() return reach.value + require("alula.input").value "jump" end)]]
      local pack, dir = scratch.pack("p", { ["main.lua"] = main }), scratch.folder()
      fuzz(200, sample("user-1/" .. name), function(input)
        scratch.write(dir .. "/" .. name, input)
        local game = Game.play { pack, user_dir = dir }
        game.session.loop:advance(0.02)
        local fault = game.session.user:faulty()[1]
        expect_meant(game:leave():errors())
        if fault then assert(files.read(dir .. "/" .. name) == input) end
        return fault and fault.fault
      end)
    end)
  end
end)
