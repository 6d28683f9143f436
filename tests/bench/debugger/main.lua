-- Emberwake under `alula debug`, beside the same run without it, in processor time of the whole process.
package.path = "tests/?.lua;" .. package.path
local ffi = require "ffi"
local files = require "alula.base.files"
local json = require "alula.json"
local measure = require "bench.measure"
local scratch = require "support.scratch"
local system = require "alula.native.system"

local TICKS, ROUNDS, CHILDREN = 24000, 5, -1

ffi.cdef "int getrusage(int who, long *usage);"

local function children_milliseconds()
  local usage = ffi.new "long[18]"
  ffi.C.getrusage(CHILDREN, usage)
  return tonumber((usage[0] + usage[2]) * 1e6 + usage[1] + usage[3]) / 1e3
end

local function play(words)
  assert(os.execute("build/alula " .. table.concat(words, " ")) == 0)
end

local function debug(words, breakpoints)
  local output = scratch.folder() .. "/output"
  local pipe = assert(io.popen("build/alula debug >" .. output, "w"))
  for seq, request in ipairs {
    { "initialize" },
    { "setExceptionBreakpoints", { filters = { "error" } } },
    {
      "setBreakpoints",
      { source = { path = "scripts/emberwake/main.lua" }, breakpoints = breakpoints },
    },
    { "launch", { args = words } },
    { "configurationDone" },
  } do
    local text =
      json.encode { seq = seq, type = "request", command = request[1], arguments = request[2] }
    pipe:write(("Content-Length: %d\r\n\r\n%s"):format(#text, text))
  end
  pipe:flush()
  while not (files.read(output) or ""):find('"terminated"') do
    system.sleep(0.05)
  end
  pipe:close()
  assert(files.read(output):find('"exitCode":0'))
end

measure.heading("Level", "Without", "Attached", "With a breakpoint")
measure.row("*goal*", "", "1.10×", "")
for _, level in ipairs { "first_light", "last_beacon" } do
  local words = {
    "--level=emberwake:" .. level,
    "--headless",
    "--ticks=" .. TICKS,
    "--user-dir=" .. scratch.folder(),
  }
  local least = { math.huge, math.huge, math.huge }
  for _ = 1, ROUNDS do
    for i, breakpoints in ipairs { false, {}, { { line = 1, condition = "false" } } } do
      local before = children_milliseconds()
      local run = breakpoints and debug or play
      run(words, breakpoints)
      least[i] = math.min(least[i], children_milliseconds() - before)
    end
  end
  measure.row(
    level,
    ("%.0f ms"):format(least[1]),
    ("%.2f×"):format(least[2] / least[1]),
    ("%.1f×"):format(least[3] / least[1])
  )
end
scratch.clean()
