-- What a compiled chunk would do, found without running it.
local util = require "jit.util"
local vmdef = require "jit.vmdef"

local bytecode = {}

---@alias alula.Visitor fun(operation: string, line: integer, global: string?, field: string?)

local NAME_WIDTH = 6

---Visits each instruction of a function and of those in it. `global` is the name read or written,
---and `field` is the constant key that is read.
---@param fn function
---@param visit alula.Visitor
function bytecode.each(fn, visit)
  for at = 1, util.funcinfo(fn).bytecodes - 1 do
    local instruction = util.funcbc(fn, at) --[[@as integer]]
    local name_at = bit.band(instruction, 0xff) * NAME_WIDTH + 1
    local operation = vmdef.bcnames:sub(name_at, name_at + NAME_WIDTH - 1):match("%w+")
    local constant = util.funck(fn, -1 - bit.rshift(instruction, 16))
    local is_global = operation == "GGET" or operation == "GSET"
    local field = operation == "TGETS"
      and util.funck(fn, -1 - bit.band(bit.rshift(instruction, 16), 0xff))
    visit(operation, util.funcinfo(fn, at).currentline, is_global and constant or nil, field or nil)
    if operation == "FNEW" then bytecode.each(constant, visit) end
  end
end

return bytecode
