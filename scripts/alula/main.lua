local command_line = require "alula.commands.command_line"
local default_game = require "alula.packs.default_game"
local system = require "alula.native.system"

---@param arguments string[]
---@return integer status 0; 1 for a problem in a pack or script; 2 for wrong usage
return function(arguments)
  local request, problem = command_line.parse(arguments)
  if not request then
    io.stderr:write("alula: ", problem, "\nTry ", default_game.program, " --help.\n")
    return 2
  end
  if request.help or request.version then
    print(request.help and command_line.HELP or "alula " .. system.version)
    return 0
  end
  request.user_dir = request.user_dir or default_game.user_dir
  return require("alula.commands." .. request.command)(request)
end
