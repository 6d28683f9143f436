-- When a kind fails to build, its message is often about a mesh or a collider that the designer
-- never wrote. This finds the option that caused it.
local check = require "alula.base.check"
local guard = require "alula.script.guard"
local order = require "alula.base.order"
local physics = require "alula.physics"
local plain_text = require "alula.base.plain_text"
local random = require "alula.script.random"

local LONGEST_VALUE = 60

---@param code alula.Code
---@param kind alula.Kind
---@param options table
local function build_on_trial(code, kind, options)
  local parts = guard.stage(code, { stream = random.stream("trial") }, kind.build, options)
  local world = physics.world()
  for _, collider in ipairs(parts.colliders or {}) do
    world:add(collider)
  end
end

---@param code alula.Code
---@param record alula.Record
---@param message string of the failure
---@return string? cause such as "worth = -3", if the object builds without that option
return function(code, record, message)
  message = check.without_place(message)
  local kind, given = record.kind.value, record.placement.value.options
  for key in pairs(given) do
    if message:find("%f[%w_]" .. key:gsub("%p", "%%%0") .. "%f[^%w_]") and key ~= "position" then
      return
    end
  end
  for key, value in order.pairs(kind.build and given or {}) do
    if not kind.required[key] then
      local options = { [key] = kind.options[key] }
      for other, checked in pairs(record.object.options) do
        if other ~= key or key == "position" or key == "rotation" then options[other] = checked end
      end
      if guard.try(build_on_trial, code, kind, options) then
        return ("%s = %s"):format(
          key,
          (plain_text.write(value, key) or "..."):sub(1, LONGEST_VALUE)
        )
      end
    end
  end
end
