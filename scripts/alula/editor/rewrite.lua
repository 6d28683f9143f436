-- Turns a change to the level's objects into a change to its text.
local Patch = require "alula.source.patch"
local literals = require "alula.source.literals"
local order = require "alula.base.order"

---Values are normalized, and Patch.NONE takes an option away.
---@alias alula.OptionChanges table<string, table<string, any>> by id, then by option

---@class alula.NewObject
---@field kind string as the level's pack would name it
---@field options table

---@class alula.EditPlan
---@field set? alula.OptionChanges
---@field remove? string[] ids
---@field add? alula.NewObject[]
---@field order? string[] ids, which take each other's places
---@field keeps_helpers? boolean what a helper is given must stay as it is

---How far an edit may reach into the code. "points" also edits what a helper is given, "calls" edits
---only an object's own call, and "amendments" adds lines such as level.change.
---@alias alula.EditReach "points"|"calls"|"amendments"

---@class alula.Rewriting
---@field map alula.SourceMap
---@field placed table<string, alula.Entry> by id
---@field reach alula.EditReach
---@field patch alula.Patch
---@field lines string[] for the end of the file
---@field feeds_helpers? boolean a helper is given something new

---@param work alula.Rewriting
---@param placement alula.Entry
---@return alula.SyntaxNode?
local function call_of(work, placement)
  return work.reach ~= "amendments" and work.map:call_of(placement) or nil
end

---@param placement alula.Entry
---@param changes table
---@return table changes with an id, where one made from the position would change
local function keeping_id(placement, changes)
  local copy = literals.normalize(changes)
  if changes.position and not placement.value.options.id then copy.id = placement.name end
  return copy
end

---@param work alula.Rewriting
---@param id string
---@param changes table
local function set_options(work, id, changes)
  local map, patch, placement = work.map, work.patch, work.placed[id]
  local old, call = literals.normalize(placement.value.options), call_of(work, placement)
  local point = work.reach == "points" and not call and map:point_of(placement)
  if map.changes[id] and placement.unchanged then
    patch:change_fields(map.changes[id].arguments[2], old, changes)
  elseif call and call.arguments[1] then
    patch:change_fields(call.arguments[1], old, keeping_id(placement, changes))
  elseif call then
    patch:replace(call.opens, call.last, " " .. literals.write(keeping_id(placement, changes)))
  elseif point then
    changes = keeping_id(placement, changes)
    patch:change_value(point, old.position, changes.position or old.position)
    changes.position, work.feeds_helpers = nil, true
    patch:change_fields(point, old, changes)
  else
    local given = {}
    for key, value in pairs(changes) do
      if value ~= Patch.NONE then given[key] = value end
    end
    table.insert(
      work.lines,
      ("%s.change(%s, %s)"):format(map.level, literals.write(id), literals.write(given))
    )
  end
end

---@param work alula.Rewriting
---@param ids string[]
local function remove(work, ids)
  local map, patch, fields_of = work.map, work.patch, {}
  for _, id in ipairs(ids) do
    local placement = work.placed[id]
    local call = call_of(work, placement)
    local _, list, field = map:point_of(placement)
    if map.changes[id] then patch:delete_statement(map.changes[id]) end
    if call and call.is_statement then
      patch:delete_statement(call)
    elseif work.reach == "points" and not call and list and field then
      fields_of[list] = fields_of[list] or {}
      fields_of[list][field], work.feeds_helpers = true, true
    else
      table.insert(work.lines, ("%s.omit %s"):format(map.level, literals.write(id)))
    end
  end
  for list, fields in pairs(fields_of) do
    patch:remove_fields(list, fields)
  end
end

---@param work alula.Rewriting
---@param call alula.SyntaxNode
---@return integer last byte of the call, or of the comment that follows it on a line of its own
local function end_with_comment(work, call)
  local text = work.patch.text
  local after = text:match("^[ \t;]*%-%-[^[\r\n][^\r\n]*()", call.last + 1)
  return after and after - 1 or call.last
end

---@param work alula.Rewriting
---@param ids string[]
---@return boolean? swapped false unless each has a statement to itself
local function swap_statements(work, ids)
  local calls, slots = {}, {}
  for i, id in ipairs(ids) do
    calls[i] = work.placed[id] and call_of(work, work.placed[id])
    if not (calls[i] and calls[i].is_statement) then return false end
    slots[i] = calls[i]
  end
  table.sort(slots, function(a, b)
    return a.first < b.first
  end)
  for i, slot in ipairs(slots) do
    local code = work.patch.text:sub(calls[i].first, end_with_comment(work, calls[i]))
    if slot ~= calls[i] then work.patch:replace(slot.first, end_with_comment(work, slot), code) end
  end
  return true
end

---@param work alula.Rewriting
---@param plan alula.EditPlan
local function reorder(work, plan)
  local map = work.map
  if not map.reorder and not plan.add and swap_statements(work, plan.order) then return end
  if map.reorder then work.patch:delete_statement(map.reorder) end
  table.insert(work.lines, map.level .. ".reorder {")
  for _, id in ipairs(plan.order) do
    table.insert(work.lines, ("  %s,"):format(literals.write(id)))
  end
  table.insert(work.lines, "}")
end

---@param place string an expression for level.place
---@param new alula.NewObject
---@return string
local function statement_for(place, new)
  local is_name = new.kind:find("^[%a_][%w_]*$") and load("local " .. new.kind)
  local index = is_name and "." .. new.kind or ("[%s]"):format(literals.write(new.kind))
  return ("%s%s %s"):format(place, index, literals.write(new.options))
end

local rewrite = { statement_for = statement_for }

---Raises for a value that cannot be written.
---@param map alula.SourceMap
---@param placed table<string, alula.Entry> by id
---@param plan alula.EditPlan
---@param reach alula.EditReach
---@return string text
---@return boolean? feeds_helpers so other objects may rightly change too, as a trail follows its gate
function rewrite.text(map, placed, plan, reach)
  local work = { map = map, placed = placed, reach = reach, lines = {} }
  work.patch = Patch.new(map.tree.text)
  for id, changes in order.pairs(plan.set or {}) do
    if next(changes) then set_options(work, id, changes) end
  end
  remove(work, plan.remove or {})
  for _, new in ipairs(plan.add or {}) do
    table.insert(work.lines, statement_for(map.place, new))
  end
  if plan.order then reorder(work, plan) end
  work.patch:append(map.tree, work.lines)
  return work.patch:result(), work.feeds_helpers
end

return rewrite
