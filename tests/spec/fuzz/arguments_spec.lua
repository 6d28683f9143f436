local Process = require "support.process"
local scratch = require "support.scratch"
local system = require "alula.native.system"

-- Most of the harm that this looks for shows only under the sanitizers.
if not os.getenv("ALULA_SANITIZED") then return end

describe("every bound C function", function()
  after_each(Process.clean)

  it("survives wrong, huge and stale arguments", function()
    local script = system.stock .. "/tests/fuzz/arguments/main.lua"
    local run =
      Process.start { "env", "-C", scratch.folder(), os.getenv("ALULA"), "run", script, "30" }
    local status, out = run:finish(), run:read("out")
    assert(status == 0, ("after %s%s"):format(out:match("[^\n]*\n$"), run:read("err")))
    local classes = scratch.shell("grep -rh 'const Class [A-Z_]* =' runtime/lua | wc -l")
    assert.equal(classes, out:match("(%d+) classes"), "cast.lua must make an object of each class")
  end)
end)
