-- alula new DIR [--game]
local Pack = require "alula.packs.pack"
local default_game = require "alula.packs.default_game"
local editor_settings = require "alula.commands.editor_settings"
local files = require "alula.base.files"
local names = require "alula.packs.names"
local printable = require "alula.base.printable"
local runner = require "alula.app.runner"
local system = require "alula.native.system"

local NEXT_STEPS = [[
Made the pack %s. Next:
  alula DIR --level %s:first
  alula test DIR
  alula pack DIR]]

local NEXT_STEPS_OF_A_GAME = [[
Made the game %s. Next:
  alula DIR --dev
  alula test DIR
  alula export DIR --target windows -o %s.zip]]

---@param name string of its folder
---@return string id
local function id_from(name)
  local id = name:lower():gsub("[^a-z0-9_-]+", "_"):match("^[^a-z]*(.-)_*$"):sub(1, 40)
  local is_taken = id == "" or id == "alula" or id == default_game.id
  for _, folder in ipairs(default_game.available) do
    is_taken = is_taken or id == folder:match("[^/]*$")
  end
  return is_taken and "my_pack" or id
end

---@param text string
---@return string escaped to stand between double quotes, in Lua or JSON
local function escaped(text)
  return (text:gsub('["\\]', "\\%0"))
end

---@param path string
---@return string
local function shell_word(path)
  if path:find("^[%w_./:-]+$") then return path end
  if system.name == "windows" then return '"' .. path .. '"' end
  return "'" .. path:gsub("'", [['\'']]) .. "'"
end

---@param request alula.Request
---@return integer status
return function(request)
  local folder = request.named[1]
  for _, name in ipairs(system.list(folder) or {}) do
    if not names.is_ignored(name) or name == ".luarc.json" then
      return runner.fail(folder .. " is not empty; name a new folder")
    end
  end
  local made, problem = system.make_folder(folder)
  if not made then return runner.fail(problem) end

  local name = printable.line((system.resolve(folder) or folder):match("[^/]*$"))
  local id, template =
    id_from(name),
    assert(
      Pack.open(system.stock .. "/scripts/" .. (request.game and "game_template" or "template"))
    )
  local own = { template = id, Template = escaped(name:gsub("_", " "):gsub("^%l", string.upper)) }
  local texts = editor_settings(id .. ":first")
  for _, path in ipairs(template:matching(".*")) do
    texts[path] = assert(template:read(path)):gsub("[Tt]emplate", own)
  end
  -- The folder may be open in an editor already, with settings of its owner's.
  for path, text in pairs(texts) do
    if not system.kind(folder .. "/" .. path) then
      local written, reason = files.write(folder .. "/" .. path, text)
      if not written then return runner.fail(reason) end
    end
  end
  local next_steps = request.game and NEXT_STEPS_OF_A_GAME or NEXT_STEPS
  print((next_steps:format(id, id):gsub("DIR", { DIR = shell_word(folder) })))
  return 0
end
