-- Notices when the value under a data breakpoint has changed.
local inspect = require "alula.base.inspect"
local state = require "alula.native.state"
local state_paths = require "alula.dev.state_paths"

local data_watch = {}

local VALUES_SHOWN = 8

---@param value any
---@return any fingerprint equal for as long as the value, and all that it holds, stays the same
local function fingerprint(value)
  if value ~= value then return data_watch end
  if state.table_kind(value) == "handle" and getmetatable(value) == "object" then
    return state.digest_tree {
      rawget(value, "state"),
      rawget(value, "position"),
      rawget(value, "rotation"),
    }
  end
  local is_composite = type(value) == "table" or type(value) == "userdata"
  return is_composite and state.digest_tree { value } or value
end

---Takes the present values as the ones to compare with.
---@param sim alula.Simulation
---@param breakpoints alula.Breakpoint[]
function data_watch.reset(sim, breakpoints)
  for _, breakpoint in ipairs(breakpoints) do
    local value = state_paths.read(sim, breakpoint.path)
    breakpoint.seen, breakpoint.shown = fingerprint(value), inspect.text(value, VALUES_SHOWN)
  end
end

---@param sim alula.Simulation
---@param breakpoint alula.Breakpoint
---@return string? change such as "p.s.score from 1 to 2", if there has been one since the last call
function data_watch.change(sim, breakpoint)
  if rawequal(fingerprint(state_paths.read(sim, breakpoint.path)), breakpoint.seen) then return end
  local before = breakpoint.shown
  data_watch.reset(sim, { breakpoint })
  return ("%s from %s to %s"):format(state_paths.text(breakpoint.path), before, breakpoint.shown)
end

return data_watch
