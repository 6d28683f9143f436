-- What the specs of each release share.
local Process = require "support.process"
local assert = require "luassert"
local scratch = require "support.scratch"

local released = {}

-- Runs the program, which must say nothing on standard error, and gives its output.
function released.succeeds(arguments)
  local status, output, errors = Process.run(arguments)
  assert.same({ 0, "" }, { status, errors }, output)
  return output
end

function released.read_data(path)
  return assert(loadstring("return " .. scratch.shell("cat " .. path)))()
end

return released
