-- Makes the README's still and animation: build/alula run tools/pictures/readme.lua
-- ImageMagick joins the frames.
package.path = "tools/?.lua;" .. package.path
local Film = require "pictures.film"
local scratch = require "support.scratch"

local FIRST_FRAME, FRAMES_APART, STILL_FRAME = 100, 4, 214

---Through the playground's ring, and down to its arch.
---@param width integer
---@param each_frame fun(film: pictures.Film, frame: integer)
local function swoop(width, each_frame)
  local film, frame = Film.start { level = "emberwake:playground", width = width }, 0
  film:fly_to({ 0, 46, 205 }, true)
  film.game:module("emberwake/player.lua").gather(film.dragon.body.position, "bob", 24)
  function film.each_frame()
    frame = frame + 1
    each_frame(film, frame)
  end
  film:fly_to({ 0, 44, 180 }, true)
  film:fly_to { 22, 26, 95 }
  film:fly_to { -16, 7, 36 }
  film:fly(0.7, { pitch = 0.5, turn = 0.5 })
  return film
end

swoop(1280, function(film, frame)
  if frame == STILL_FRAME then film:publish "flight" end
end):finish()

local folder = scratch.folder()
local film = swoop(480, function(film, frame)
  if frame < FIRST_FRAME or frame % FRAMES_APART ~= 0 then return end
  film:shoot(("%s/%03d.png"):format(folder, frame))
end)
Film.convert(
  "-delay 7",
  folder .. "/*.png +dither -colors 255 -layers Optimize",
  "docs/pictures/flight.gif"
)
film:finish()
