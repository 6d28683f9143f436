-- Programs that a test starts, watches and ends.
local files = require "alula.base.files"
local scratch = require "support.scratch"
local system = require "alula.native.system"

local Process = {}
Process.__index = Process

-- Generous, for a busy machine under sanitizers. It is waited out only when a test fails.
local PATIENCE = os.getenv("ALULA_SANITIZED") and 350 or 120

local running = {}

function Process.start(words, environment)
  local folder = scratch.folder()
  local command = {}
  for i, word in ipairs(words) do
    command[i] = scratch.quote(word)
  end
  local script = [[(env XDG_DATA_HOME=%s %s %s >%s/out 2>%s/err </dev/null & echo $! >%s/pid
    wait $!; echo $? >%s/status) >/dev/null 2>&1 &]]
  local text = table.concat(command, " ")
  os.execute(script:format(folder, environment or "", text, folder, folder, folder, folder))
  local process = setmetatable({ folder = folder, seen = { out = 0, err = 0 } }, Process)
  running[#running + 1] = process
  process.pid = process:wait("its id", function()
    return tonumber(process:read("pid"))
  end)
  return process
end

function Process.alula(arguments, environment)
  return Process.start({ os.getenv("ALULA") or "build/alula", unpack(arguments) }, environment)
end

-- Runs Alula to its end, and gives its status, output and errors.
function Process.run(arguments, environment)
  local process = Process.alula(arguments, environment)
  return process:finish(), process:read("out"), process:read("err")
end

function Process:read(name)
  return files.read(self.folder .. "/" .. name) or ""
end

function Process:wait(what, condition)
  local deadline = system.now() + PATIENCE
  repeat
    local ended = tonumber(self:read("status"))
    local result = condition()
    if result then return result end
    system.sleep(0.004)
  until ended or system.now() > deadline
  local output = self:read("out"):sub(-1500)
  error(("waited in vain for %s\nout: %s\nerr: %s"):format(what, output, self:read("err")), 3)
end

-- Waits for text that comes after whatever was last waited for.
function Process:expect(text, stream)
  stream = stream or "out"
  self.seen[stream] = self:wait(text, function()
    return select(2, self:read(stream):find(text, self.seen[stream] + 1, true))
  end)
end

-- Gives the captures of the next whole line, printed from now on, that matches.
function Process:next_line(pattern)
  self.seen.out = #self:read("out")
  return unpack(self:wait(pattern, function()
    local captures = { self:read("out"):match("\n" .. pattern .. "\n", self.seen.out) }
    return captures[1] and captures
  end))
end

function Process:finish()
  return self:wait("its end", function()
    return tonumber(self:read("status"))
  end)
end

function Process:stop()
  if not tonumber(self:read("status")) then os.execute("kill " .. self.pid) end
  return self:finish()
end

function Process.clean()
  while running[1] do
    table.remove(running):stop()
  end
  scratch.clean()
end

return Process
