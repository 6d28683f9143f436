-- A pack's globals, and the `alula.*` modules as it sees them.
local check = require "alula.base.check"
local new_package = require "alula.api.package"
local order = require "alula.base.order"
local printable = require "alula.base.printable"
local random = require "alula.script.random"
local sandbox = require "alula.sandbox.environment"
local undeclared = require "alula.sandbox.undeclared"

---Each of these is made anew for every pack, since it must know who is calling.
local PER_PACK = {
  ["alula.data"] = require "alula.api.data",
  ["alula.game"] = require "alula.api.game",
  ["alula.input"] = require "alula.api.input",
  ["alula.level"] = require "alula.api.level",
  ["alula.sequence"] = require "alula.api.sequence",
  ["alula.text"] = require "alula.api.text",
}

local KEPT_COROUTINE = "this coroutine lasts from one tick to the next, so a rewind, Retrace or reload "
  .. "will not restore it; use alula.sequence or game.after"

local SHARED = {
  ["alula.ghost"] = true,
  ["alula.json"] = true,
  ["alula.vec3"] = true,
  ["alula.quat"] = true,
  ["alula.ui"] = true,
}
for name in pairs(package.preload) do
  if name:find("^alula%.[%w_]+$") then SHARED[name] = true end
end
for _, modules in ipairs { PER_PACK, SHARED } do
  for name in pairs(modules) do
    undeclared.modules[name] = true
  end
end

---@param sim alula.Simulation
---@param pack alula.Pack
---@param name string
---@return table
local function open_module(sim, pack, name)
  if PER_PACK[name] then return PER_PACK[name](sim, pack) end
  if not SHARED[name] and not sim.code.modules[name] then
    local names = order.keys(SHARED)
    for per_pack in order.pairs(PER_PACK) do
      table.insert(names, per_pack)
    end
    check.fail("packs have no module '%s'%s", name, check.suggest(name, names))
  end
  return sandbox.copy(sim.code.modules[name] or require(name))
end

---@param sim alula.Simulation
---@param pack alula.Pack
---@return table environment
return function(sim, pack)
  local code, modules = sim.code, {}
  local package, require_own = new_package(code, pack)
  local own = { package = package }
  own.random, own.randomseed = random.functions(function()
    return sim.code.stream or sim.state.random[pack.id]
  end)

  ---@param name string
  ---@return any
  function own.require(name)
    check.value(name, "string", "the name of a module")
    if not name:find("^alula%.") then return require_own(name) end
    modules[name] = modules[name] or open_module(sim, pack, name)
    return modules[name]
  end

  ---@param line string
  function own.print(line)
    if not sim.host.quiet then sim.host:say(printable.text(line)) end
  end

  function own.is_loading()
    return code.loading ~= nil
  end

  ---@param file string
  ---@return boolean?
  function own.is_strict(file)
    return code.files[file] and code.files[file].is_strict
  end

  ---@param name any
  function own.on_global(name)
    code.globals[pack.id] = code.globals[pack.id] or {}
    code.globals[pack.id][name] = code.loading and code.loading.name or ""
  end

  ---@param born integer when the coroutine was made
  function own.before_resume(born)
    local at = born ~= sim.state.ticks
      and not sim.drawing
      and not sim.code.loading
      and check.caller()
    if at then sim.host:warn(at, KEPT_COROUTINE) end
  end

  ---@return integer
  function own.now()
    return sim.state.ticks
  end

  return sandbox.environment(own)
end
