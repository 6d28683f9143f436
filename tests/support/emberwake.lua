-- Runs parts of `alula test scripts/emberwake` from separate specs, so that they run in parallel.
local busted = require "busted"
local scratch = require "support.scratch"

local emberwake = {}

function emberwake.passes(only, pack)
  busted.it("passes `alula test`: " .. only, function()
    local command = "%s test " .. (pack or "scripts/emberwake") .. " --only %s 2>&1"
    local pipe =
      assert(io.popen(command:format(os.getenv("ALULA") or "build/alula", scratch.quote(only))))
    local output = pipe:read("*a")
    pipe:close()
    assert(output:find(" passed, 0 failed\n$"), output)
  end)
end

-- Minutes of flight take too long under the sanitizers, and reach no C that shorter tests miss.
function emberwake.passes_at_length(only, pack)
  if os.getenv("ALULA_SANITIZED") then return busted.pending(only) end
  emberwake.passes(only, pack)
end

return emberwake
