-- A simulation inside the test's own process, with its output and problems kept for inspection.
local Simulation = require "alula.sim.simulation"
local digest = require "alula.sim.digest"
local gather = require "alula.packs.gather"
local load_order = require "alula.packs.load_order"
local loader = require "alula.script.loader"
local scratch = require "support.scratch"

local Game = {}
Game.__index = Game

-- Takes packs' folders as a list, and `level`, `seed` and `emberwake = true` as fields.
function Game.start(options)
  local named = { unpack(options) }
  local found, refusals =
    gather { named = named, no_game = not options.emberwake, user_dir = "/none" }
  local packs, unresolved = load_order.resolve(found)
  assert(not refusals[1] and not unresolved[1], refusals[1] or unresolved[1])
  local game = setmetatable({ lines = {}, reports = {} }, Game)
  game.sim = Simulation.new {
    packs = packs,
    seed = options.seed,
    level = options.level or load_order.first_level(packs),
    print = function(line)
      table.insert(game.lines, line)
    end,
    report = function(text)
      table.insert(game.reports, text)
    end,
  }
  return game
end

-- A game of one pack, "p", that has only this main.lua.
function Game.of(main)
  return Game.start { scratch.pack("p", { ["main.lua"] = main }) }
end

function Game:tick(count, input)
  for _ = 1, count or 1 do
    self.sim:tick(input)
  end
  return self
end

-- Takes what has been printed since the last call, joined by spaces.
function Game:output()
  local text = table.concat(self.lines, " "):gsub("\t", " ")
  self.lines = {}
  return text
end

-- Takes what has been reported since the last call.
function Game:errors()
  local text = table.concat(self.reports, "\n")
  self.reports = {}
  return text
end

function Game:standing()
  return #self.sim.problems.standing
end

function Game:save(name, text)
  local id, path = name:match("^([^/]*)/(.*)$")
  local pack = self.sim.pack_by_id[id]
  scratch.write(pack.root .. "/" .. path, text)
  pack:scan()
  loader.reload(self.sim, { name })
  return self
end

function Game:state(id, name)
  return self.sim.state.tables[id][name]
end

function Game:module(name)
  return self.sim.files[name].value
end

function Game:hash()
  return digest.hash(self.sim)
end

return Game
