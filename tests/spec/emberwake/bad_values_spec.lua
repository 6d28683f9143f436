-- Feeds wrong types, NaN, huge values and nil through every door that Emberwake opens to other packs.
-- Whatever goes wrong must be blamed on the mod, and the dragon must fly on.
local Game = require "support.game"
local display = require "alula.native.display"
local levels = require "alula.sim.levels"
local order = require "alula.base.order"
local scratch = require "support.scratch"

local VALUES = {
  "nil",
  "false",
  "true",
  "0 / 0",
  "math.huge",
  "-math.huge",
  "1e300",
  "-1e12",
  "20000",
  "0",
  "-3",
  "0.5",
  '"bounce"',
  '""',
  "{}",
  "{ 0 / 0, 0, 0 }",
  "{ 1e300, 0, 0 }",
  "{ 0, 60, -40 }",
  "{ {} }",
  "print",
}
local SHARE = tonumber(os.getenv("ALULA_FUZZ_SHARE"))
  or os.getenv("ALULA_SANITIZED") and 0.02
  or 0.1

local HEAD = [[local game, level = require "alula.game", require "alula.level"
local player, course = require "emberwake:player", require "emberwake:course"
local appearance, layout = require "emberwake:appearance", require "emberwake:layout" ]]
local START = "level.place.start { position = { 0, 60, 0 } }"

local GATHER = ' game.on("tick", function() player.gather { 0, 60, 0 } end)'

local DOORS = {
  'game.wrap("emberwake:choose_mode", function() return @ end)',
  'game.wrap("emberwake:choose_mode", function(inner) return (inner(@)) end)',
  'game.wrap("emberwake:glide_curve", function() return @ end)',
  'game.wrap("emberwake:glide_curve", function(inner) return (inner(@)) end)',
  'game.wrap("emberwake:appearance", function() return @ end)',
  'game.define("formation", "emberwake:v", function() return @, 0, 0 end)' .. GATHER,
  'game.define("motion", "emberwake:sway", @)' .. GATHER,
  'game.define("mode", "emberwake:glide", { title = "x", fly = function(body, dt)'
    .. ' level.move(body, require("alula.flight").cruise {}, nil, dt) return @ end })',
  'game.define("action", "emberwake:flap", @)',
}
for _, key in ipairs { "model", "states", "flap", "wingtips", "tail", "scale", "yaw" } do
  local wrap = 'game.wrap("emberwake:appearance", function(inner) '
    .. "local look = { model = inner().model } look.%s = @ return look end)"
  table.insert(DOORS, wrap:format(key))
end
for _, call in ipairs {
  "player.blow(@)",
  "player.blow { wind = @ }",
  "player.blow { thrust = @ }",
  "player.blow { jetstream = @ }",
  "player.blow { gale = @ }",
  "player.knock(@)",
  "player.gather(@)",
  "player.gather({ 0, 60, 0 }, @)",
  'if game.ticks % 99 == 0 then player.gather({ 0, 60, 0 }, "sway", @) end',
  "player.steer(@, 0.01)",
  "player.steer(1, @)",
  "course.reach(@)",
  "course.is_open(@)",
  "course.since(@)",
  "course.allows(@)",
} do
  table.insert(DOORS, ('game.on("tick", function() %s end)'):format(call))
end
for _, goal in ipairs {
  "@",
  "{ label = @ }",
  '{ label = "x", advice = @ }',
  '{ label = "x", advice = function() return @, @ end }',
  '{ label = "x", advice = function() return "hint.short", @ end }',
  '{ label = "x", detour = function() return @, @ end }',
  '{ label = "x", share = function() return @ end }',
  '{ label = "x", may_skip = function() return (@).x.y end }',
} do
  local kind = 'game.define("kind", "g", { build = function() return { goal = %s } end })'
    .. " level.place.g {} level.place.gate { position = { 0, 60, -2 } }"
  table.insert(DOORS, kind:format(goal))
end
table.insert(DOORS, "layout.route(@)")
table.insert(DOORS, "layout.route { from = @, { 0, 60, -100 }, islets = false }")

local REQUIRED = {
  vector = "{ 0, 60, -80 }",
  number = "9",
  positive = "9",
  string = '"x"',
  strings = '"x"',
  table = "{ { 0, 60, -80 } }",
  points = "{ { 0, 60, -80 } }",
  id = "level.place.drift_stone {}",
}

local function doors_of_kinds(sim)
  local doors, kinds = {}, sim.code:registry("kind")
  for _, name in ipairs(kinds.names) do
    local kind, bare = kinds.entries[name].value, name:match(":(.*)")
    local base, keys =
      { bare == "start" and "position = { 0, 60, 0 }" or "position = { 0, 60, 2 }" }, {}
    for key, type in order.pairs(kind.required) do
      table.insert(base, key .. " = " .. REQUIRED[type])
    end
    for _, part in ipairs { kind.options, kind.required, kind.optional } do
      for key in pairs(part) do
        keys[key] = not key:find("^on_") and key ~= "pitch" and key ~= "roll" or nil
      end
    end
    for key in order.pairs(keys) do
      local place = "local o = { %s } o.%s = @ level.place.%s(o)"
      table.insert(doors, place:format(table.concat(base, ", "), key, bare))
    end
  end
  return doors
end

local function doors_of_tunables(sim)
  local doors = {}
  for _, name in ipairs(sim.code:registry("tunable").names) do
    for _, how in ipairs { "set", "times" } do
      table.insert(doors, ("game.adjust(%q, { %s = @ })"):format(name, how))
    end
  end
  return doors
end

local function press(action)
  return { values = { [action] = 1 }, pressed = { [action] = true }, travel = {} }
end

describe("a bad value from a mod", function()
  local game, pack
  setup(function()
    pack = scratch.pack("mod", {
      ["pack.lua"] = 'return { id = "mod", version = "1.0.0", requires = { "emberwake" } }',
      ["levels/clean.lua"] = HEAD .. START,
      ["levels/bad.lua"] = HEAD .. START,
    })
    game = Game.start { pack, emberwake = true, level = "mod:clean" }
  end)
  teardown(scratch.clean)

  local function play(ticks, input)
    game:tick(1, input):tick(ticks)
    display.begin_frame(0)
    game.sim:draw(0.5, 0.01)
  end

  local function try(code)
    local sim = game.sim
    scratch.write(
      pack .. "/levels/bad.lua",
      HEAD .. (code:find("place.start") and "" or START) .. "\n" .. code
    )
    if levels.start(sim, "mod:bad") then
      play(3)
      play(2, press "emberwake:hover")
      play(2, press "emberwake:cruise")
    end
    for _, problem in ipairs(sim.code.problems.list) do
      if not problem.headline:find("^mod/levels/bad.lua:") then
        return "blames " .. problem.headline
      end
    end
    for culprit in pairs(sim.code.problems.suspended) do
      local source = type(culprit) == "function" and debug.getinfo(culprit, "S").source
      if source and source:find("^@emberwake/") then return "suspends a function of " .. source end
    end
    sim.code.problems:clear(type)
    assert(levels.start(sim, "mod:clean"))
    local body = game:state("emberwake", "dragon").body
    local from = body.position
    play(5)
    if sim.code.problems.list[1] then
      return "later gives " .. sim.code.problems.list[1].headline
    end
    if body.position:distance(from) < 0.5 then return "freezes the dragon" end
  end

  local function try_all(doors, share)
    local faults, tried = {}, 0
    math.randomseed(tonumber(os.getenv("ALULA_FUZZ_SEED")) or 1)
    for _, door in ipairs(doors) do
      for _, value in ipairs(VALUES) do
        if math.random() < share then
          local code = door:gsub("@", value)
          local fault = try(code)
          faults[#faults + 1], tried = fault and code .. "\n    " .. fault, tried + 1
          game.sim.code.problems:clear(type)
        end
      end
    end
    assert.equal("", table.concat(faults, "\n"))
    assert.is_true(tried > 10)
  end

  it("harms nothing else through hooks, definitions and exports", function()
    try_all(DOORS, 10 * SHARE)
  end)

  it("harms nothing else through tunables", function()
    try_all(doors_of_tunables(game.sim), SHARE)
  end)

  it("harms nothing else through the options of kinds", function()
    try_all(doors_of_kinds(game.sim), SHARE)
  end)
end)
