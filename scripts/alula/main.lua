local command_line = require "alula.commands.command_line"
local system = require "alula.native.system"

---@param arguments string[]
---@return integer status 0; 1 for a problem in a pack or script; 2 for wrong usage
return function(arguments)
  local request, problem = command_line.parse(arguments)
  if not request then
    io.stderr:write("alula: ", problem, "\nTry alula --help.\n")
    return 2
  end
  if request.help or request.version then
    print(request.help and command_line.HELP or "alula " .. system.version)
    return 0
  end
  return require("alula.commands." .. request.command)(request)
end
