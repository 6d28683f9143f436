-- Random play through a game's levels, with frames drawn and files reloaded all the while.
local Game = require "support.game"
local Simulation = require "alula.sim.simulation"
local display = require "alula.native.display"
local flights = require "alula.testing.flights"
local layout = require "alula.sim.layout"
local levels = require "alula.sim.levels"
local screen = require "alula.app.screen"
local system = require "alula.native.system"
local vec3 = require "alula.vec3"

local Soak = {}
Soak.__index = Soak

local TICKS_A_FRAME, TICKS_BETWEEN_RELOADS = 8, 400
local GAMES = {
  emberwake = {
    players = 1,
    "modes/glide.lua",
    "hud.lua",
    "kinds/embers.lua",
    "camera.lua",
    "kinds/foes.lua",
  },
  gannet = { players = 2, "hud.lua", "guns.lua", "seaplane.lua", "looks.lua" },
}

function Soak.new(id)
  local game = Game.play { "scripts/" .. id }
  local pilots = { flights.random_pilot(game.sim, 1), flights.random_pilot(game.sim, 2) }
  return setmetatable({ id = id, game = game, pilots = pilots, reloads = 0 }, Soak)
end

-- All but the title.
function Soak:levels()
  local names = {}
  for _, name in ipairs(self.game.sim.code.pack_by_id[self.id]:levels()) do
    names[#names + 1] = name ~= self.id .. ":title" and name or nil
  end
  return names
end

function Soak:frame()
  local sim, actions = self.game.sim, {}
  for player = 1, GAMES[self.id].players do
    for name, value in pairs(self.pilots[player](sim.state.ticks * Simulation.DT)) do
      actions[player > 1 and name .. "#" .. player or name] = value
    end
  end
  return flights.frame_of(sim, actions)
end

-- Left to itself, a random pilot spends its time in empty sky.
local function visit_an_object(game)
  local level, body = game.sim.state.level, game.sim.state.players[1]
  local records, yaw = layout.records(level), math.random() * 2 * math.pi
  local position = records[math.random(#records)].object.position - vec3.heading(yaw, -0.2) * 40
  if body and not level.world:nearest(position, 2) then
    body:set { position = position, yaw = yaw, pitch = -0.2 }
  end
end

function Soak:play(level, seconds)
  local sim, session = self.game.sim, self.game.session
  assert(levels.start(sim, level, { players = GAMES[self.id].players }))
  for tick = 1, seconds / Simulation.DT do
    sim:tick(self:frame())
    if tick % TICKS_A_FRAME == 0 then
      screen.compose(session.loop, TICKS_A_FRAME * Simulation.DT)
    end
    if tick % TICKS_BETWEEN_RELOADS == 0 then
      if display.info() then display.render() end
      self.reloads = self.reloads + 1
      local name = GAMES[self.id][self.reloads % (#GAMES[self.id] + 1)]
      session:reload { name and self.id .. "/" .. name or sim.state.level.file }
      visit_an_object(self.game)
    end
  end
  assert(self.game:problem_count() == 0, self.game:errors())
end

-- Goes back to the title, so that like is compared with like. Gives the kilobytes in Lua and in C.
function Soak:weigh()
  self:play(self.id .. ":title", 1)
  return Soak.kilobytes()
end

function Soak.kilobytes()
  for _ = 1, 4 do
    collectgarbage()
  end
  return collectgarbage "count", select(3, system.memory()) / 1024
end

return Soak
