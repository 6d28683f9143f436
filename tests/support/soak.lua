-- Random play through Emberwake's levels, with frames drawn and files reloaded all the while.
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
local RELOADED =
  { "modes/glide.lua", "hud.lua", "kinds/embers.lua", "camera.lua", "kinds/foes.lua" }

function Soak.new()
  local game = Game.play { emberwake = true }
  return setmetatable({ game = game, pilot = flights.random_pilot(game.sim, 1), reloads = 0 }, Soak)
end

-- Left to itself, a random pilot spends its time in empty sky.
local function visit_an_object(game)
  local level, dragon = game.sim.state.level, game:state("emberwake", "dragon")
  local records, yaw = layout.records(level), math.random() * 2 * math.pi
  local position = records[math.random(#records)].object.position - vec3.heading(yaw, -0.2) * 40
  if not level.world:nearest(position, 2) then
    dragon.body:set { position = position, yaw = yaw, pitch = -0.2 }
  end
end

function Soak:play(level, seconds)
  local sim, session = self.game.sim, self.game.session
  assert(levels.start(sim, level))
  for tick = 1, seconds / Simulation.DT do
    sim:tick(flights.frame_of(sim, self.pilot(sim.state.ticks * Simulation.DT)))
    if tick % TICKS_A_FRAME == 0 then
      screen.compose(session.loop, TICKS_A_FRAME * Simulation.DT)
    end
    if tick % TICKS_BETWEEN_RELOADS == 0 then
      if display.info() then display.render() end
      self.reloads = self.reloads + 1
      local name = RELOADED[self.reloads % (#RELOADED + 1)]
      session:reload { name and "emberwake/" .. name or sim.state.level.file }
      visit_an_object(self.game)
    end
  end
  assert(self.game:problem_count() == 0, self.game:errors())
end

-- Goes back to the title, so that like is compared with like. Gives the kilobytes in Lua and in C.
function Soak:weigh()
  self:play("emberwake:title", 1)
  for _ = 1, 4 do
    collectgarbage()
  end
  return collectgarbage "count", select(3, system.memory()) / 1024
end

return Soak
