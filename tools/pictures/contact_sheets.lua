-- Makes a sheet of stills from a pilot's flight through each level that is named, with the HUD on:
-- build/alula run tools/pictures/contact_sheets.lua FOLDER QUALITY LEVEL...
-- The Descent takes a seed, as in descent=kite. SECONDS_APART in the environment spaces the stills.
package.path = "tools/?.lua;" .. package.path
local Film = require "pictures.film"
local scratch = require "support.scratch"

local STILLS, SECONDS_APART = 12, tonumber(os.getenv "SECONDS_APART") or 16
local folder, quality = arg[1], arg[2] --[[@as alula.Quality]]

for i = 3, #arg do
  local name, seed = arg[i]:match "([^=]*)=?(.*)"
  local data = seed ~= "" and { seed = seed } or nil
  local film =
    Film.start { level = "emberwake:" .. name, data = data, width = 640, quality = quality }
  local pilot, stills = film:expert(), scratch.folder()
  for still = 1, STILLS do
    film:skip_until(pilot, function(seconds)
      return seconds >= (still - 0.7) * SECONDS_APART
    end)
    film:fly(0.3, pilot)
    film:shoot(("%s/%02d.png"):format(stills, still))
  end
  local rows = {}
  for first = 1, STILLS, 3 do
    local row = "'(' %s/%02d.png %s/%02d.png %s/%02d.png +append ')'"
    table.insert(rows, row:format(stills, first, stills, first + 1, stills, first + 2))
  end
  Film.convert(table.concat(rows, " "), "-append", ("%s/%s-%s.jpg"):format(folder, arg[i], quality))
  film:finish()
end
