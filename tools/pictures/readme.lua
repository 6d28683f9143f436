-- Makes the README's still and animation from the expert pilot's flight through First Light:
-- build/alula run tools/pictures/readme.lua. ImageMagick joins the frames.
package.path = "tools/?.lua;" .. package.path
local Film = require "pictures.film"
local display = require "alula.native.display"
local flights = require "alula.testing.flights"
local program = require "alula.script.program"
local scratch = require "support.scratch"
local watchdog = require "alula.native.watchdog"

local STILL_AT, SWOOP_BEGINS, SWOOP_SECONDS, KINDLING_SECONDS = 11.4, 10.4, 3, 4.4
local FRAMES_APART = 5

---@param width integer
---@param quality alula.Quality
---@return pictures.Film film
---@return fun(is_there: fun(seconds: number): any) skip_until flies on without drawing
---@return fun(): table pilot
local function start(width, quality)
  local film = Film.start { level = "emberwake:first_light", width = width, quality = quality }
  local sim = film.game.sim
  local _, file = watchdog.load(program.load, sim.code, "emberwake/tests/pilots.lua")
  local expert = file.value.expert(0)
  local function pilot()
    return expert(sim.state.level.ticks / 120) or {}
  end
  local function skip_until(is_there)
    while not is_there(sim.state.level.ticks / 120) do
      assert(sim.state.level.ticks < 120 * 200, "the pilot is lost")
      watchdog.restart_clock()
      film.game:tick(1, flights.frame_of(sim, pilot()))
    end
  end
  return film, skip_until, pilot
end

---@param time number
---@return fun(seconds: number): boolean
local function clock_reads(time)
  return function(seconds)
    return seconds >= time
  end
end

local film, skip_until, pilot = start(1280, "high")
skip_until(clock_reads(STILL_AT - 1))
film:fly(1, pilot)
display.clear_hud()
film:publish "flight"
film:finish()

local folder, frame = scratch.folder(), 0
film, skip_until, pilot = start(480, "high")
function film.each_frame()
  frame = frame + 1
  display.clear_hud()
  if frame % FRAMES_APART == 0 then film:shoot(("%s/%03d.png"):format(folder, frame)) end
end
skip_until(clock_reads(SWOOP_BEGINS))
film:fly(SWOOP_SECONDS, pilot)
skip_until(function()
  return film.game:state("emberwake", "course").done.canyon
end)
film:fly(KINDLING_SECONDS)
Film.convert(
  "-delay 8",
  folder .. "/*.png +dither -colors 160 -layers Optimize",
  "docs/pictures/flight.gif"
)
film:finish()
