-- alula export PACK [PACK...] [--target linux|windows] -o OUT
local contents = require "alula.export.contents"
local destination = require "alula.export.destination"
local inspect = require "alula.linter.inspect"
local runner = require "alula.app.runner"
local runtimes = require "alula.export.runtimes"
local system = require "alula.native.system"

---Checks each pack that is named, in the company of the others.
---@param request alula.Request
---@return alula.Pack[]? packs those named, and then all that they require
---@return string? problem
local function checked_packs(request)
  local packs, found = {}, {}
  for i in ipairs(request.named) do
    local named = { unpack(request.named) }
    table.insert(named, 1, table.remove(named, i))
    local report, pack, loaded =
      inspect { command = "check", named = named, user_dir = request.user_dir }
    if not pack then return nil, report:summary() .. "; nothing was exported" end
    for _, other in ipairs(loaded or {}) do
      found[other.id] = found[other.id] or other
    end
    packs[i] = pack
  end
  local is_included = {}
  for _, pack in ipairs(packs) do
    if is_included[pack.id] then
      return nil, ("two of these packs have the id %s"):format(pack.id)
    end
    is_included[pack.id] = true
  end
  for _, pack in ipairs(packs) do
    for id in pairs(pack.manifest.requires) do
      if not is_included[id] then table.insert(packs, found[id]) end
      is_included[id] = true
    end
  end
  return packs
end

---@param request alula.Request
---@return integer status
return function(request)
  local target, output = request.target or system.name, request.output --[[@as string]]
  local packs, runtime, files, problem
  packs, problem = checked_packs(request)
  if packs then
    runtime, problem = runtimes.find(target, request)
  end
  if packs and runtime then
    files, problem = contents(packs, runtime)
  end
  if packs and files then problem = destination.write(output, files, packs) end
  if problem then return runner.fail(problem) end
  if target == "linux" and system.name == "windows" and not destination.is_zip(output) then
    io.stderr:write("alula: Windows cannot mark the program as executable, but a zip can\n")
  end
  print(output)
  return 0
end
