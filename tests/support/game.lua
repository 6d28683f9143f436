-- A simulation inside the test's own process, with its output and problems kept for inspection.
local Session = require "alula.app.session"
local User = require "alula.saves.user"
local digest = require "alula.sim.digest"
local find_setup = require "alula.app.setup"
local gather = require "alula.packs.gather"
local load_order = require "alula.packs.load_order"
local loader = require "alula.sim.loader"
local new_simulation = require "alula.api.new_simulation"
local scratch = require "support.scratch"

local Game = {}
Game.__index = Game

local function keep_output(game, options)
  function options.print(line)
    table.insert(game.lines, line)
  end
  function options.warn(at, text)
    table.insert(game.reports, ("%s:%d: warning: %s"):format(at.file, at.line, text))
  end
  function options.report(text)
    table.insert(game.reports, text)
  end
  return options
end

-- Takes packs' folders as a list, and `level`, `seed`, `detached` and `emberwake = true` as fields.
function Game.start(options)
  local named = { unpack(options) }
  local found, refusals =
    gather { named = named, no_game = not options.emberwake, user_dir = "/none" }
  local packs, unresolved = load_order.resolve(found)
  assert(not refusals[1] and not unresolved[1], refusals[1] or unresolved[1])
  local game = setmetatable({ lines = {}, reports = {} }, Game)
  local level = options.level or load_order.first_level(packs)
  game.sim = new_simulation(
    keep_output(
      game,
      { packs = packs, seed = options.seed, level = level, is_live = not options.detached }
    )
  )
  return game
end

-- The same in a session, as `alula play` makes it, with `user_dir` and `dev` as further fields.
function Game.play(options)
  local game = setmetatable({ lines = {}, reports = {} }, Game)
  local request = { named = { unpack(options) }, no_game = not options.emberwake }
  request.level, request.seed, request.dev = options.level, options.seed, options.dev
  local user = User.open(options.user_dir or scratch.folder())
  game.session = Session.new(request, user, function(session)
    return keep_output(game, assert(find_setup(session)))
  end)
  function game.session.notices.add(_, text)
    table.insert(game.reports, text)
  end
  table.insert(game.session.on_start, function()
    game.sim = game.session.sim
  end)
  if options.prepare then options.prepare(game.session) end
  assert(game.session:start())
  return game
end

-- Ends a session as quitting does.
function Game:leave()
  self.session:save()
  self.session.user:close()
  return self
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

function Game:problem_count()
  return #self.sim.code.problems.list
end

function Game:save(name, text)
  local id, path = name:match("^([^/]*)/(.*)$")
  local pack = self.sim.code.pack_by_id[id]
  scratch.write(pack.root .. "/" .. path, text)
  pack:scan()
  if self.session then
    self.session:reload { name }
  else
    loader.reload(self.sim, { name })
  end
  return self
end

function Game:state(id, name)
  return self.sim.state.tables[id][name]
end

function Game:module(name)
  return self.sim.code.files[name].value
end

function Game:hash()
  return digest.hash(self.sim)
end

return Game
