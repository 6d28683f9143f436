-- What the C modules need to know of the simulation that they act for. Each simulation has a
-- context of its own, and the engine enters it before running any of that simulation's scripts.
local audio = require "alula.native.audio"
local files = require "alula.base.files"
local native = require "alula.native.context"
local system = require "alula.native.system"

local context = {}

---Gives the bytes and the file's full name, or nil and the problem. `beside` is the asset that
---refers to this one.
---@alias alula.AssetReader fun(name: string, beside?: string): string?, string

---Gives a flock the definition of a motion or formation, or nil and the names that there are.
---@alias alula.DefinitionFinder fun(registry: string, name: string): any, string[]?

---@class alula.Context
---@field instances table<lightuserdata, userdata> the worlds, bodies, rigs and flocks made in it
---@field scene userdata the draw list that alula.graphics fills
---@field is_silent boolean
---@field read_asset alula.AssetReader
---@field find_definition alula.DefinitionFinder
---@field warn fun(text: string) of something that works, but not as it was meant to

---Outside a game, a name is a path, or else stock content.
---@type alula.AssetReader
local function read_file(name, beside)
  local path = beside and (beside:match("^.*/") or "") .. name or name
  local stock = system.stock .. "/" .. name
  local is_stock = not system.kind(path) and system.kind(stock)
  local bytes, problem = files.read(is_stock and stock or path)
  return bytes, problem or is_stock and name or path
end

local window_scene = native.new_scene()

---@param is_live boolean it draws into the window's draw list, and is heard
---@param read_asset? alula.AssetReader
---@param find_definition? alula.DefinitionFinder
---@return alula.Context
function context.new(is_live, read_asset, find_definition)
  return {
    -- The values are weak, since a weak key would still be listed while it waits to be destroyed.
    instances = setmetatable({}, { __mode = "v" }),
    scene = is_live and window_scene or native.new_scene(),
    is_silent = not is_live,
    read_asset = read_asset or read_file,
    find_definition = find_definition or function() end,
    warn = function(text)
      io.stderr:write("warning: ", text, "\n")
    end,
  }
end

local current = context.new(true)
native.enter(current)

---@param entered alula.Context
---@return alula.Context left enter this to go back
function context.enter(entered)
  local left = current
  if entered ~= left then
    current = entered
    native.enter(entered)
    audio.mute(entered.is_silent)
  end
  return left
end

---@return alula.Context
function context.current()
  return current
end

---@param changed alula.Context
---@param is_silent boolean
function context.set_silent(changed, is_silent)
  changed.is_silent = is_silent
  audio.mute(current.is_silent)
end

return context
