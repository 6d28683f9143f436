-- The timers that are waiting. Setting, cancelling and firing one each take constant time.
local order = require "alula.base.order"

local timers = {}

---@class alula.Timer
---@field id integer
---@field due integer the tick
---@field event string
---@field data any
---@field in_level boolean it ends with the level

---@class alula.Timers
---@field count integer
---@field by_id table<integer, alula.Timer>
---@field by_due table<integer, {count: integer, timers: table<integer, alula.Timer>}> by tick

---@return alula.Timers
function timers.new()
  return { count = 0, by_id = {}, by_due = {} }
end

---@param waiting alula.Timers
---@param timer alula.Timer
function timers.add(waiting, timer)
  local due = waiting.by_due[timer.due] or { count = 0, timers = {} }
  waiting.by_id[timer.id], waiting.by_due[timer.due], due.timers[timer.id] = timer, due, timer
  waiting.count, due.count = waiting.count + 1, due.count + 1
end

---@param waiting alula.Timers
---@param timer alula.Timer
function timers.remove(waiting, timer)
  local due = waiting.by_due[timer.due]
  waiting.by_id[timer.id], due.timers[timer.id] = nil, nil
  waiting.count, due.count = waiting.count - 1, due.count - 1
  if due.count == 0 then waiting.by_due[timer.due] = nil end
end

---@param waiting alula.Timers
---@param tick integer
---@return alula.Timer[] timers due in that tick, in the order in which they were set
function timers.due_at(waiting, tick)
  local due = {}
  for _, timer in order.pairs(waiting.by_due[tick].timers) do
    due[#due + 1] = timer
  end
  return due
end

---@param waiting alula.Timers
---@return alula.Timer[] timers in the order in which they will fire
function timers.in_order(waiting)
  local all = {}
  for _, tick in ipairs(order.keys(waiting.by_due)) do
    local due = timers.due_at(waiting, tick)
    table.move(due, 1, #due, #all + 1, all)
  end
  return all
end

return timers
