-- The game that this program plays unless it is told otherwise, and the other packs that come with
-- it. scripts/default.lua names them, and `alula export` writes that file for each game.
local files = require "alula.base.files"
local sandbox = require "alula.sandbox.environment"
local system = require "alula.native.system"

local NAME = "scripts/default.lua"

---@type {game: string, with: string[]?, available: string[]?, exported: boolean?}
local given = sandbox.compile(assert(files.read(system.stock .. "/" .. NAME)), NAME)()

---@param names? string[]
---@return string[] folders
local function folders_of(names)
  local folders = {}
  for i, name in ipairs(names or {}) do
    folders[i] = system.stock .. "/scripts/" .. name
  end
  return folders
end

---@param pack alula.Pack
---@return boolean
local function is_game(pack)
  return pack.manifest.game or pack.id == given.game
end

local program = given.exported and given.game or "alula"

return {
  is_game = is_game,
  id = given.game,
  folder = folders_of({ given.game })[1],
  with = folders_of(given.with), -- loaded whenever the game is
  available = folders_of(given.available),
  is_exported = given.exported == true,
  program = program,
  user_dir = system.data_folder .. "/" .. program,
}
