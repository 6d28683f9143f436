-- What the benchmarks in Lua share: clocks, gauges of memory, and tables to print.
local ffi = require "ffi"

local measure = {}

ffi.cdef "int clock_gettime(int clock, long *time);"
local THREAD_CLOCK, reading = 3, ffi.new "long[2]"

-- Of this thread, so that neither other programs nor a driver's threads count.
function measure.cpu_milliseconds()
  ffi.C.clock_gettime(THREAD_CLOCK, reading)
  return tonumber(reading[0]) * 1e3 + tonumber(reading[1]) / 1e6
end

function measure.cpu_time(work, ...)
  local start = measure.cpu_milliseconds()
  work(...)
  return measure.cpu_milliseconds() - start
end

function measure.least(rounds, work)
  local least = math.huge
  for _ = 1, rounds do
    least = math.min(least, (work()))
  end
  return least
end

-- Sorts the samples.
function measure.percentile(samples, percent)
  table.sort(samples)
  return samples[math.ceil(#samples * percent / 100)]
end

-- "VmRSS" is what the process holds now, and "VmHWM" its peak.
function measure.megabytes(field)
  local status = assert(io.open "/proc/self/status")
  local kilobytes = status:read("*a"):match(field .. ":%s*(%d+)")
  status:close()
  return kilobytes * 1024 / 1e6
end

function measure.row(...)
  print("| " .. table.concat({ ... }, " | ") .. " |")
end

-- Starts a table in Markdown.
function measure.heading(...)
  print()
  measure.row(...)
  print(("|---"):rep(select("#", ...)) .. "|")
end

return measure
