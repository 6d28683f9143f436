-- A private X server, and real key presses and mouse motion on it.
local Process = require "support.process"
local scratch = require "support.scratch"

local Desktop = {}
Desktop.__index = Desktop

function Desktop.start(size)
  local server = Process.start {
    "Xvfb",
    "-displayfd",
    "1",
    "-noreset",
    "-nolisten",
    "tcp",
    "-screen",
    "0",
    size .. "x24",
  }
  local number = server:wait("a display", function()
    return server:read("out"):match("^(%d+)\n")
  end)
  return setmetatable({ environment = "SDL_VIDEODRIVER=x11 DISPLAY=:" .. number }, Desktop)
end

-- The one that `./dev test --windows` has started Wine on.
function Desktop.of_wine()
  return setmetatable({ environment = "" }, Desktop)
end

function Desktop:run(command)
  return scratch.shell(("%s timeout 30 %s"):format(self.environment, command))
end

-- A search's errors are hidden, since a window may close while it runs.
function Desktop:xdotool(words)
  return self:run("xdotool " .. words .. (words:find("^search") and " 2>/dev/null" or ""))
end

function Desktop:play(arguments)
  return self:focus(Process.alula(arguments, self.environment))
end

-- Gives the process's window the focus, as a window manager would.
function Desktop:focus(game)
  game:wait("a window with the focus", function()
    self.window = self:xdotool("search --onlyvisible --pid " .. game.pid)
    if self.window == "" then return false end
    self:xdotool("windowfocus " .. self.window .. " 2>/dev/null")
    return self:xdotool("getwindowfocus -f") == self.window
  end)
  return game
end

return Desktop
