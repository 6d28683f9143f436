-- The files of an exported game, all read before any is written.
local files = require "alula.base.files"
local game_icon = require "alula.packs.game_icon"
local plain_text = require "alula.base.plain_text"
local system = require "alula.native.system"
local windows_icon = require "alula.export.windows_icon"

---@class alula.ExportedFile
---@field name string
---@field bytes string
---@field is_executable? boolean

local DEVICES = { con = true, prn = true, aux = true, nul = true }

---@param path string
---@return boolean
local function suits_windows(path)
  for name in path:lower():gmatch("[^/]+") do
    local stem = name:match("^[^.]*")
    local is_device = DEVICES[stem] or stem:find("^com%d$") or stem:find("^lpt%d$")
    if is_device or name:find('[%c<>:"\\|?*]') or name:find("[. ]$") then return false end
  end
  return true
end

---@param list alula.ExportedFile[]
---@param folder string
---@param prefix string
---@return string? problem
local function add_folder(list, folder, prefix)
  local names, problem = system.list(folder)
  for _, name in ipairs(names or {}) do
    local path = folder .. "/" .. name
    if system.kind(path) == "folder" then
      problem = add_folder(list, path, prefix .. name .. "/")
    else
      local bytes
      bytes, problem = files.read(path)
      table.insert(list, { name = prefix .. name, bytes = bytes })
    end
    if problem then break end
  end
  return problem
end

---@param list alula.ExportedFile[]
---@param pack alula.Pack
---@return string? problem
local function add_pack(list, pack)
  for _, key in ipairs(pack:matching(".*")) do
    local bytes, problem = pack:read(key)
    if not bytes then return ("%s: %s"):format(pack.root, problem) end
    local name = ("data/scripts/%s/%s"):format(pack.id, pack:find(key))
    table.insert(list, { name = name, bytes = bytes })
  end
end

---Gives the program the game's name and icon.
---@param list alula.ExportedFile[] the runtime's files
---@param game alula.Pack
---@param runtime alula.Runtime
---@return string? problem
local function adopt_program(list, game, runtime)
  local name = game.id .. runtime.program:match("^alula(.*)$")
  local program
  for _, file in ipairs(list) do
    if file.name == runtime.program then program = file end
    if file.name:lower():match("^[^/]*") == name then
      return ("the program cannot be named %s, which the runtime uses; change the id"):format(name)
    end
  end
  program.name, program.is_executable = name, true
  if runtime.system ~= "windows" then return end
  local image, image_name = game_icon(game)
  if not image then return image_name end
  local bytes, problem = windows_icon.replace(program.bytes, image, image_name)
  program.bytes = bytes or program.bytes
  return problem
end

---@param packs alula.Pack[] the game first
---@return alula.ExportedFile
local function list_of_packs(packs)
  local default = { game = packs[1].id, with = {}, exported = true }
  for i = 2, #packs do
    default.with[i - 1] = packs[i].id
  end
  table.sort(default.with)
  local text = assert(plain_text.write(default, "the packs", "  "))
  return { name = "data/scripts/default.lua", bytes = "return " .. text .. "\n" }
end

---@param packs alula.Pack[] the game first
---@param runtime alula.Runtime
---@return alula.ExportedFile[]?
---@return string? problem
return function(packs, runtime)
  local list = {}
  local problem = add_folder(list, runtime.folder, "") or adopt_program(list, packs[1], runtime)
  table.insert(list, list_of_packs(packs))
  for _, pack in ipairs(packs) do
    problem = problem or add_pack(list, pack)
  end
  if problem then return nil, problem end
  for _, file in ipairs(runtime.system == "windows" and list or {}) do
    if not suits_windows(file.name) then
      local path = file.name:gsub("^data/scripts/", "")
      return nil, ("Windows cannot have a file named %s; rename it"):format(path)
    end
  end
  table.sort(list, function(a, b)
    return a.name < b.name
  end)
  return list
end
