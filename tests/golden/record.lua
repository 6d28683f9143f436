-- Records a folder's golden recordings again: build/alula run tests/golden/record.lua NAME...
package.path = "tests/?.lua;" .. package.path
local Process = require "support.process"

assert(arg[1], "name a folder of tests/golden")
for _, name in ipairs(arg) do
  local folder = "tests/golden/" .. name
  for flight, options in pairs(dofile(folder .. "/flights.lua")) do
    local file = ("%s/%s.alula"):format(folder, flight)
    local status, _, errors =
      Process.run { "play", folder .. "/pack", "--headless", "--record", file, unpack(options) }
    Process.clean()
    assert(status == 0, errors)
    print("Recorded " .. file)
  end
end
