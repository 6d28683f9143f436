-- Emberwake under `alula debug`, beside the same run without it, in processor time of the whole
-- process. The two run at once on one core, so that a busy machine slows both alike.
package.path = "tests/?.lua;" .. package.path
local ffi = require "ffi"
local files = require "alula.base.files"
local json = require "alula.json"
local measure = require "bench.measure"
local scratch = require "support.scratch"
local system = require "alula.native.system"

local TICKS, ROUNDS, CHILDREN = 24000, 3, -1
local ALULA = "taskset -c 0 build/alula "

ffi.cdef "int getrusage(int who, long *usage);"

local function children_milliseconds()
  local usage = ffi.new "long[18]"
  ffi.C.getrusage(CHILDREN, usage)
  return tonumber((usage[0] + usage[2]) * 1e6 + usage[1] + usage[3]) / 1e3
end

local function time_of(pipe)
  local before = children_milliseconds()
  pipe:close()
  return children_milliseconds() - before
end

local function ratio(level, breakpoints)
  local words = { "--level=emberwake:" .. level, "--headless", "--ticks=" .. TICKS, "--user-dir" }
  local output, alone_dir = scratch.folder() .. "/output", scratch.folder()
  words[#words + 1] = scratch.folder()
  local alone = assert(io.popen(ALULA .. table.concat(words, " ", 1, 4) .. " " .. alone_dir))
  local debugged = assert(io.popen(ALULA .. "debug >" .. output, "w"))
  local source = { path = "scripts/emberwake/main.lua" }
  for seq, request in ipairs {
    { "initialize" },
    { "setExceptionBreakpoints", { filters = { "error" } } },
    { "setBreakpoints", { source = source, breakpoints = breakpoints } },
    { "launch", { args = words } },
    { "configurationDone" },
  } do
    local text =
      json.encode { seq = seq, type = "request", command = request[1], arguments = request[2] }
    debugged:write(("Content-Length: %d\r\n\r\n%s"):format(#text, text))
  end
  debugged:flush()
  while not (files.read(output) or ""):find('"terminated"') do
    system.sleep(0.05)
  end
  assert(files.read(output):find('"exitCode":0'))
  return time_of(debugged) / time_of(alone)
end

measure.heading("Level", "Attached", "With a breakpoint")
measure.row("*goal*", "1.10×", "")
for _, level in ipairs { "first_light", "last_beacon" } do
  local attached = {}
  for round = 1, ROUNDS do
    attached[round] = ratio(level, {})
  end
  local traced = ratio(level, { { line = 1, condition = "false" } })
  measure.row(level, ("%.2f×"):format(measure.percentile(attached, 50)), ("%.1f×"):format(traced))
end
scratch.clean()
