-- Lets the specs run unchanged inside alula.exe under Wine. Their shell commands go to the host's
-- shell, and busted gets stand-ins for its three C modules.
local ffi = require "ffi"
local files = require "alula.base.files"
local system = require "alula.native.system"

ffi.cdef [[
  unsigned WinExec(const char *command, unsigned show);
  unsigned GetCurrentProcessId(void);
]]

local stem = ("%s/tests/shell-%d"):format(system.program_folder, ffi.C.GetCurrentProcessId())

-- Wine can start a program of the host's, but cannot wait for it. Drive Z is the host's root.
local function run(command)
  local script = "(%s\n) >'STEM.out'; echo $? >'STEM.new'; mv 'STEM.new' 'STEM.status'"
  script = script:gsub("STEM", { STEM = stem }):format(command):gsub("%f[%w]Z:/", "/")
  local file = assert(io.open(stem .. ".sh", "wb"))
  file:write(script)
  file:close()
  assert(ffi.C.WinExec(('Z:\\bin\\sh "%s.sh"'):format(stem:sub(3)), 0) > 31)
  while not system.kind(stem .. ".status") do
    system.sleep(0.002)
  end
  local status, output = tonumber(files.read(stem .. ".status")), files.read(stem .. ".out")
  for _, ending in ipairs { ".sh", ".out", ".status" } do
    assert(system.remove(stem .. ending))
  end
  return status, output
end

-- luacheck: push ignore 122
function os.execute(command)
  return (run(command))
end

function io.popen(command)
  local _, output = run(command)
  return {
    read = function()
      return output
    end,
    close = function() end,
  }
end
-- luacheck: pop

local MODES = { file = "file", folder = "directory" }

package.path = package.path .. ";/usr/share/lua/5.1/?.lua;/usr/share/lua/5.1/?/init.lua"
package.loaded["term.core"] = { isatty = function() end }
package.loaded["system.core"] =
  { gettime = system.now, monotime = system.now, sleep = system.sleep }
package.loaded.lfs = {
  attributes = function(path)
    return MODES[system.kind(path)]
  end,
  currentdir = function()
    return system.resolve(".")
  end,
  chdir = function(path)
    return system.resolve(path) == system.resolve(".")
  end,
}

-- Each command of the host's takes Wine a long time, and most tests need only these two. What they
-- leave is removed when Wine ends.
local scratch = require "support.scratch"
local folders = 0

function scratch.folder()
  folders = folders + 1
  local folder = ("%s/%.6f-%d"):format(assert(os.getenv "ALULA_SCRATCH"), system.now(), folders)
  assert(system.make_folder(folder))
  return assert(system.resolve(folder))
end

function scratch.clean() end
