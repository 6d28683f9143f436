-- Keeps the running level and its text in step. Every edit is made to the text, run, and checked
-- against what was meant, so code that the editor misreads is never silently changed.
local Document = require "alula.editor.document"
local Patch = require "alula.source.patch"
local SourceMap = require "alula.editor.source_map"
local check = require "alula.base.check"
local definitions = require "alula.script.definitions"
local layout = require "alula.sim.layout"
local literals = require "alula.source.literals"
local loader = require "alula.sim.loader"
local placements = require "alula.sim.placements"
local rewrite = require "alula.editor.rewrite"

---@class alula.EditedLevel
---@field name string "PACK:NAME"
---@field file string
---@field pack alula.Pack
---@field document alula.Document
---@field private session alula.Session
---@field private sim alula.Simulation
---@field private path string in the pack
---@field private map? alula.SourceMap
---@field private mapped? alula.File what the map was made from
local EditedLevel = {}
EditedLevel.__index = EditedLevel

local REACHES = { "points", "calls", "amendments" }

---@param session alula.Session
---@param name string
---@param file string
---@return alula.EditedLevel?
---@return string? problem
function EditedLevel.open(session, name, file)
  local id, path = file:match("^([^/]*)/(.*)$")
  local pack = session.sim.code.pack_by_id[id]
  local document, problem = Document.open(pack.root .. "/" .. path, session.user.dir)
  if not document then return nil, problem end
  local self = { session = session, sim = session.sim, name = name, file = file, path = path }
  self.pack, self.document, pack.drafts[path] = pack, document, document.text
  setmetatable(self, EditedLevel)
  return self
end

---The game goes back to reading the file.
function EditedLevel:close()
  self.pack.drafts[self.path] = nil
end

---@return boolean whether the text has loaded, and the level is running
function EditedLevel:is_loaded()
  local level, file = self.sim.state.level, self.sim.code.files[self.file]
  return level ~= nil
    and level.file == self.file
    and file ~= nil
    and file.text == self.document.text
end

---Runs the text if an undo or another program has changed it.
---@return boolean changed
function EditedLevel:follow_document()
  if self.pack.drafts[self.path] == self.document.text then return false end
  self.pack.drafts[self.path] = self.document.text
  self.session:reload { self.file }
  return true
end

---@return alula.SourceMap
function EditedLevel:source_map()
  local file = self.sim.code.files[self.file]
  if file ~= self.mapped then
    self.mapped, self.map = file, SourceMap.new(file)
  end
  return self.map
end

---@param id string
---@return alula.Record?
function EditedLevel:record(id)
  local level = self.sim.state.level
  local record = level and level.layout.by_id[id]
  return record and not record.placement.is_spawned and record or nil
end

---@return alula.Record[] records of the objects that are placed, not spawned
function EditedLevel:records()
  local records = {}
  for _, record in ipairs(layout.records(self.sim.state.level)) do
    records[#records + 1] = not record.placement.is_spawned and record or nil
  end
  return records
end

---@return alula.Record[]
function EditedLevel:goals()
  local goals = {}
  for _, record in ipairs(self:records()) do
    goals[#goals + 1] = record.object.parts.goal and record or nil
  end
  return goals
end

---@param name string
---@return alula.Entry? kind that this level would get by that name
function EditedLevel:kind(name)
  return definitions.find(self.sim.code, "kind", name, self.pack)
end

---@param kind alula.Entry
---@return string name the shortest by which this level can place it
function EditedLevel:name_of(kind)
  local bare = kind.name:match(":(.*)$")
  return self:kind(bare) == kind and bare or kind.name
end

---Gives each new object an id that the level has never had.
---@param added alula.NewObject[]
---@return string[] ids
function EditedLevel:give_ids(added)
  local taken, counts, ids = {}, {}, {}
  for _, entries in ipairs { self.sim.code:index().placements, self.sim.code:index().amendments } do
    for _, entry in ipairs(entries) do
      taken[entry.name] = true
    end
  end
  for i, new in ipairs(added) do
    local stem = new.kind:match("[^:]*$")
    repeat
      counts[stem] = (counts[stem] or 0) + 1
      ids[i] = stem .. " " .. counts[stem]
    until not taken[ids[i]]
    new.options.id = ids[i]
  end
  return ids
end

---Functions are made anew by each run of the file, so any two count as the same.
---@param a any
---@param b any
---@return boolean
local function same(a, b)
  if a == b or type(a) == type(b) and (type(a) == "function" or type(a) == "userdata") then
    return true
  end
  if type(a) ~= "table" or type(b) ~= "table" then return false end
  for key, value in next, a do
    if not same(value, rawget(b, key)) then return false end
  end
  for key in next, b do
    if rawget(a, key) == nil then return false end
  end
  return true
end

---@class alula.PlacedNow
---@field by_id table<string, alula.Entry>
---@field slots table<string, integer>
---@field strays integer

---@param code alula.Code
---@return alula.PlacedNow
local function placed_now(code)
  local list, strays = placements.of(code)
  local now = { by_id = {}, slots = {}, strays = #strays }
  for slot, placement in ipairs(list) do
    now.by_id[placement.name], now.slots[placement.name] = placement, slot
  end
  return now
end

---@param plan alula.EditPlan
---@param after alula.PlacedNow
---@return boolean
local function did_as_planned(plan, after)
  local added = {}
  for _, new in ipairs(plan.add or {}) do
    local id = new.options.id or new.kind
    if not after.by_id[id] then return false end
    added[id] = true
  end
  for _, id in ipairs(plan.remove or {}) do
    if after.by_id[id] and not added[id] then return false end
  end
  for id, changes in pairs(plan.set or {}) do
    if not after.by_id[id] then return false end
    for key, value in pairs(changes) do
      local actual = literals.normalize(after.by_id[id].value.options[key])
      if
        value == Patch.NONE and actual ~= nil or value ~= Patch.NONE and not same(actual, value)
      then
        return false
      end
    end
  end
  for i = 2, #(plan.order or "") do
    if (after.slots[plan.order[i - 1]] or math.huge) > (after.slots[plan.order[i]] or 0) then
      return false
    end
  end
  return true
end

---@param plan alula.EditPlan
---@param before alula.PlacedNow
---@param after alula.PlacedNow
---@return boolean
local function spared_the_rest(plan, before, after)
  local removed = {}
  for _, id in ipairs(plan.remove or {}) do
    removed[id] = true
  end
  for id, placement in pairs(before.by_id) do
    if not (removed[id] or plan.set and plan.set[id]) then
      if not (after.by_id[id] and same(placement.value, after.by_id[id].value)) then
        return false
      end
    end
  end
  return true
end

---@param text string
---@return string? problem
---@private
function EditedLevel:run(text)
  local problem = loader.try(self.sim, self.file, text)
  return problem and check.without_place(problem.headline)
end

---Ends a preview.
function EditedLevel:run_again()
  self:run(self.sim.code.files[self.file].text)
end

---Tries the tidiest way of writing it first.
---@param plan alula.EditPlan
---@param label string for undo
---@return string? problem if there is one, nothing has changed
function EditedLevel:apply(plan, label)
  if not self:is_loaded() then return "the level's file has an error; mend that first, or undo" end
  local document, map, before = self.document, self:source_map(), placed_now(self.sim.code)
  local tried, problem = {}, nil
  for i = plan.keeps_helpers and 2 or 1, #REACHES do
    local written, text, feeds_helpers = pcall(rewrite.text, map, before.by_id, plan, REACHES[i])
    if not written then
      problem = problem or text
    elseif not tried[text] then
      tried[text] = true
      local refusal = self:run(text)
      local after = not refusal and placed_now(self.sim.code)
      problem = problem or refusal
      if
        after
        and did_as_planned(plan, after)
        and after.strays <= before.strays
        and (feeds_helpers or spared_the_rest(plan, before, after))
      then
        self.pack.drafts[self.path] = text
        document:replace(text, label)
        self.session.loop:notify("reloaded", { self.file })
        return nil
      end
    end
  end
  self:run(document.text)
  return problem or "the code that places it does not allow that; detach it first"
end

return EditedLevel
