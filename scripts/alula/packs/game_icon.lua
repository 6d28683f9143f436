local files = require "alula.base.files"
local names = require "alula.packs.names"
local system = require "alula.native.system"

local STOCK = "assets/icon.png"

---Reads the picture that a game's manifest names as its icon, or else Alula's own.
---@param game? alula.Pack
---@return string? image
---@return string name_or_problem
return function(game)
  local path = game and game.manifest.icon
  if not game or not path then return files.read(system.stock .. "/" .. STOCK), STOCK end
  local image = game:read(table.concat(names.split(path) or {}, "/"))
  return image, path .. (image and "" or ": there is no such file")
end
