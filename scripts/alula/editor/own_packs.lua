-- The packs that the editor may write to: those named on the command line as folders, those that it
-- has made, and its own copies of any others.
local files = require "alula.base.files"
local literals = require "alula.source.literals"
local printable = require "alula.base.printable"
local state = require "alula.native.state"
local system = require "alula.native.system"
local version = require "alula.base.version"

local own_packs = {}

-- Hidden, so it is left out of zips, and a pack that someone has shared is never taken for one's own.
local MARK = "/.made-in-the-editor"

---@param session alula.Session
---@param pack alula.Pack
---@return integer? place among the packs that were named
local function place_among_named(session, pack)
  for i, path in ipairs(session.request.named) do
    local root = system.resolve(path)
    if root and files.is_within(pack.root, root) then return i end
  end
end

---@param session alula.Session
---@param pack alula.Pack
---@return boolean
function own_packs.is_own(session, pack)
  return pack.folders[1] ~= nil
    and (place_among_named(session, pack) or system.kind(pack.root .. MARK)) ~= nil
end

---The pack appears whole or not at all.
---@param folder string
---@param texts table<string, string>
---@return string? problem
local function write_pack(folder, texts)
  local parent, name = folder:match("^(.*)/(.*)$")
  local partial = ("%s/.%s.partial"):format(parent, name)
  for path, text in pairs(texts) do
    local done, problem = files.write(partial .. "/" .. path, text)
    if not done then return problem end
  end
  return select(2, system.rename(partial, folder))
end

---From the session's next start, a copy of the pack runs in its place. An earlier copy is used again.
---@param session alula.Session
---@param pack alula.Pack
---@return string? folder
---@return string? problem
function own_packs.use_copy(session, pack)
  local folder = ("%s/edited/%s-%s"):format(
    session.user.dir,
    pack.id,
    version.text(pack.manifest.version)
  )
  if not system.kind(folder) then
    local texts = {}
    for _, path in ipairs(pack:matching(".*")) do
      local bytes, problem = pack:read(path)
      if not bytes then return nil, problem end
      texts[pack:find(path)] = bytes
    end
    local problem = write_pack(folder, texts)
    if problem then return nil, problem end
  end
  local named = session.request.named
  named[place_among_named(session, pack) or #named + 1] = folder
  return folder
end

-- A new level has those of these that the game has kinds for.
local FIRST_OBJECTS = {
  { "sky", "{}" },
  {
    "land",
    [[{
  size = 4096,
  steps = {
    { raise = 60, noise = { seed = SEED, frequency = 0.0015, octaves = 5 } },
    { raise = 40 },
  },
}]],
  },
  { "start", "{ position = { 0, 150, 0 } }" },
}

---@param code alula.Code
---@param title string
---@return string
local function new_level(code, title)
  local lines = { 'local level = require "alula.level"\nlocal place = level.place\n' }
  table.insert(lines, ("level.describe { title = %s }"):format(literals.write(title)))
  for _, object in ipairs(FIRST_OBJECTS) do
    local options = object[2]:gsub("SEED", tonumber(state.digest({ title }):sub(1, 3), 16))
    if code:registry("kind").namesakes[object[1]] then
      table.insert(lines, ("place.%s %s"):format(object[1], options))
    end
  end
  return table.concat(lines, "\n") .. "\n"
end

---@param title string
---@param is_taken fun(name: string): any
---@return string name that suits a pack's id or a level's file
local function name_from(title, is_taken)
  local stem = title:lower():gsub("[^a-z0-9]+", "_"):match("^[^a-z]*(.-)_*$"):sub(1, 32)
  stem = (stem == "" or stem == "alula") and "course" or stem
  local name, number = stem, 1
  while is_taken(name) do
    number = number + 1
    name = stem .. "_" .. number
  end
  return name
end

---Adds a level to the pack that was named on the command line. Otherwise the level gets a pack of its
---own, so that it can be shared alone.
---@param session alula.Session
---@param title string
---@return string? level as "PACK:NAME"
---@return string? problem
function own_packs.new_level(session, title)
  title = printable.line(title, 60):match("^%s*(.-)%s*$")
  -- Friends who swap their levels need different ids.
  title = title == "" and ("Course %05d"):format(os.time() % 100000) or title
  local code, working = session.sim.code, session:working_pack()
  local text = new_level(code, title)
  local is_copy = working.root:match("^(.*)/") == system.resolve(session.user.dir .. "/edited")
  if working.folders[1] and place_among_named(session, working) and not is_copy then
    local name = name_from(title, function(name)
      return working:find("levels/" .. name .. ".lua")
    end)
    local written, problem = files.write(("%s/levels/%s.lua"):format(working.root, name), text)
    return written and working.id .. ":" .. name, problem
  end
  local packs = session.user.dir .. "/packs/"
  local id = name_from(title, function(name)
    return code.pack_by_id[name] or system.kind(packs .. name)
  end)
  local manifest =
    { id = id, version = "1.0.0", title = title, requires = { assert(session:game()).id } }
  local texts = { ["pack.lua"] = "return " .. literals.write(manifest) .. "\n", [MARK:sub(2)] = "" }
  texts["levels/course.lua"] = text
  local problem = write_pack(packs .. id, texts)
  return not problem and id .. ":course" or nil, problem
end

return own_packs
