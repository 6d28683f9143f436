-- Where the packs of this player's recordings lay. A recording holds no paths, since it is made to
-- be shared, so they are remembered in the player's own folder.
local files = require "alula.base.files"
local plain_text = require "alula.base.plain_text"
local system = require "alula.native.system"

local places = {}

---@param user alula.User
---@return string
local function path_of(user)
  return user.dir .. "/recorded_packs.txt"
end

---@param user alula.User
---@return table<string, any> roots by the id of each pack
function places.read(user)
  local roots = plain_text.read(files.read(path_of(user)) or "{}")
  return type(roots) == "table" and roots or {}
end

---@param user alula.User
---@param packs alula.Pack[]
function places.remember(user, packs)
  if user.read_only then return end
  local roots = places.read(user)
  for _, pack in ipairs(packs) do
    roots[pack.id] = pack.root
  end
  system.replace(path_of(user), assert(plain_text.write(roots, "the packs", "  ")) .. "\n")
end

return places
