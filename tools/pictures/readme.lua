-- Makes the README's still and animation from the expert pilot's flight through First Light:
-- build/alula run tools/pictures/readme.lua. ImageMagick joins the frames.
package.path = "tools/?.lua;" .. package.path
local Film = require "pictures.film"
local display = require "alula.native.display"
local scratch = require "support.scratch"

local STILL_AT, SWOOP_BEGINS, SWOOP_SECONDS, KINDLING_SECONDS = 11.4, 10.4, 3, 4.4
local FRAMES_APART = 5

---@param width integer
---@return pictures.Film film
---@return fun(): table pilot
local function start(width)
  local film = Film.start { level = "emberwake:first_light", width = width }
  return film, film:expert()
end

---@param time number
---@return fun(seconds: number): boolean
local function clock_reads(time)
  return function(seconds)
    return seconds >= time
  end
end

local film, pilot = start(1280)
film:skip_until(pilot, clock_reads(STILL_AT - 1))
film:fly(1, pilot)
display.clear_hud()
film:publish "flight"
film:finish()

local folder, frame = scratch.folder(), 0
film, pilot = start(480)
function film.each_frame()
  frame = frame + 1
  display.clear_hud()
  if frame % FRAMES_APART == 0 then film:shoot(("%s/%03d.png"):format(folder, frame)) end
end
film:skip_until(pilot, clock_reads(SWOOP_BEGINS))
film:fly(SWOOP_SECONDS, pilot)
film:skip_until(pilot, function()
  return film.game:state("emberwake", "course").done.canyon
end)
film:fly(KINDLING_SECONDS)
Film.convert(
  "-delay 8",
  folder .. "/*.png +dither -colors 160 -layers Optimize",
  "docs/pictures/flight.gif"
)
film:finish()
