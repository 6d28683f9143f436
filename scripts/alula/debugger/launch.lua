-- Reads the `args` of a launch request.
local default_game = require "alula.packs.default_game"
local system = require "alula.native.system"

local DEBUGGABLE = { play = true, replay = true, edit = true }

---Raises the reason, if they cannot be run.
---@param arguments any those of play, or a recording and those of replay
---@param parse fun(words: string[]): alula.Request?, string?
---@return alula.Request
return function(arguments, parse)
  local words = {}
  for i, word in
    ipairs(type(arguments) == "table" and arguments or { arguments ~= nil and {} or nil })
  do
    if type(word) ~= "string" and type(word) ~= "number" then
      error('`args` must be a list of the arguments of play, such as ["my_pack", "--dev"]', 0)
    end
    words[i] = tostring(word)
  end
  if (words[1] or ""):find("%.alula$") then table.insert(words, 1, "replay") end
  local request, problem = parse(words)
  if not request then error(problem, 0) end
  if not DEBUGGABLE[request.command] or request.verify or request.help or request.version then
    error("`args` must be those of play, or a recording to replay", 0)
  end
  for _, path in ipairs { request.recording or ".", unpack(request.named) } do
    if not system.kind(path) then
      error(("%s: there is no such file or folder in %s"):format(path, system.resolve(".")), 0)
    end
  end
  request.user_dir = request.user_dir or default_game.user_dir
  return request
end
