local each = require "each"
local level = require "alula.level"
local names = require "names"
local takes = require "takes"

takes("level.describe", level.describe)

-- A placed object's options are checked only once the file has run, so these get real values.
local function nothing() end
local VALUES = { id = "placed", position = { 0, 900, 0 }, rotation = { 0, 0, 0, 1 } }
each(names.options["level.place"], function(name)
  level.place.secret { id = name, [name] = VALUES[name] or name:find("^on_") and nothing or 0 }
end)

level.describe { title = "Empty" }
level.place.start { position = { 0, 200, 0 } }
level.place.obstacle { id = "far away", position = { 900, 0, 0 } }
level.place.target { position = { 0, 200, -60 } }
