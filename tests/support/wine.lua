-- For tests that drive a Windows program from Linux.
local Process = require "support.process"
local scratch = require "support.scratch"

local wine = {}

-- A path of the host's, as someone on Windows would type it.
function wine.path(path)
  return "Z:" .. path:gsub("/", "\\")
end

function wine.app_data()
  return scratch.shell('echo "$WINEPREFIX"/drive_c/users/*/AppData/Roaming')
end

-- Starts a program with no console and no standard streams, as Explorer does.
function wine.double_click(program)
  return Process.start { "wine", "build/windows/tests/double_click.exe", wine.path(program) }
end

return wine
