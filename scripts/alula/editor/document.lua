-- The text of the level that is being edited: its undo stack, its file, and its recovery copy.
local files = require "alula.base.files"
local merge = require "alula.source.merge"
local state = require "alula.native.state"
local system = require "alula.native.system"

---@class alula.TextChange
---@field at integer
---@field removed string
---@field inserted string
---@field label string

---@class alula.Document
---@field path string
---@field text string
---@field saved string what the file held when the two last agreed or were merged
---@field conflict? string what the file holds now, if that cannot be merged with `text`
---@field is_recovered? boolean it opened with unsaved work from an earlier run
---@field recovery_problem? string why the recovery copy could not be written
---@field undos alula.TextChange[]
---@field redos alula.TextChange[]
---@field private recovery_path string
---@field private stamp? number of the file when it was last read
---@field private seen_stamp? number
local Document = {}
Document.__index = Document

---@param a string
---@param b string
---@param limit integer
---@param from_end boolean
---@return integer length of what they have in common at one end
local function common_length(a, b, limit, from_end)
  local same, step = 0, 4096
  while step >= 1 do
    local first, last = same + 1, same + step
    if from_end then
      first, last = -last, -first
    end
    if same + step <= limit and a:sub(first, last) == b:sub(first, last) then
      same = same + step
    else
      step = step / 2
    end
  end
  return same
end

---@param path string
---@param user_dir string
---@return alula.Document?
---@return string? problem
function Document.open(path, user_dir)
  local text, problem = files.read(path)
  if not text then return nil, problem end
  local self =
    setmetatable({ path = path, text = text, saved = text, undos = {}, redos = {} }, Document)
  self.recovery_path = ("%s/unsaved/%s-%s"):format(
    user_dir,
    state.digest { path },
    path:match("[^/]*$")
  )
  local length, both = (files.read(self.recovery_path) or ""):match("^(%d+)\n(.*)$")
  if length and #both > tonumber(length) then
    self.saved = both:sub(1, length + 0)
    self.text = self.saved
    self:replace(both:sub(length + 1), "the recovered work")
    self:take_outside_edit()
    self.is_recovered = self:is_unsaved()
  end
  return self
end

---@return boolean
function Document:is_unsaved()
  return self.text ~= self.saved
end

---@private
function Document:write_recovery_copy()
  -- Whatever caused a conflict may just have been undone.
  if self.conflict then self.stamp = nil end
  if not self:is_unsaved() then
    system.remove(self.recovery_path)
    return
  end
  local bytes = #self.saved .. "\n" .. self.saved .. self.text
  self.recovery_problem = select(2, files.write(self.recovery_path, bytes))
end

---@param text string
---@param label string
function Document:replace(text, label)
  local old = self.text
  if text ~= old then
    local limit = math.min(#old, #text)
    local head = common_length(old, text, limit, false)
    local tail = common_length(old, text, limit - head, true)
    local change = { at = head + 1, label = label }
    change.removed, change.inserted =
      old:sub(head + 1, #old - tail), text:sub(head + 1, #text - tail)
    table.insert(self.undos, change)
    self.text, self.redos = text, {}
  end
  self:write_recovery_copy()
end

---@param from alula.TextChange[]
---@param to alula.TextChange[] gains the opposite change
---@return string? label nil if there was nothing to take back
---@private
function Document:take_back(from, to)
  local change = table.remove(from)
  if not change then return end
  local text = self.text
  self.text = text:sub(1, change.at - 1) .. change.removed .. text:sub(change.at + #change.inserted)
  change.removed, change.inserted = change.inserted, change.removed
  table.insert(to, change)
  self:write_recovery_copy()
  return change.label
end

---@return string? label
function Document:undo()
  return self:take_back(self.undos, self.redos)
end

---@return string? label
function Document:redo()
  return self:take_back(self.redos, self.undos)
end

---Merges in whatever another program has saved, or else notes the conflict.
function Document:take_outside_edit()
  local stamp, theirs = system.stamp(self.path), files.read(self.path)
  self.conflict = nil
  -- Text editors empty or delete a file just before they write it.
  if theirs and theirs ~= "" and theirs ~= self.saved then
    local merged = merge(self.saved, self.text, theirs)
    if merged then
      self.saved = theirs
      self:replace(merged, "the edit from outside")
    else
      self.conflict = theirs
    end
  end
  self.stamp = stamp
end

---Call it in every frame. It waits until the file has stayed the same for one.
function Document:watch()
  local stamp = system.stamp(self.path)
  if stamp ~= self.stamp and stamp == self.seen_stamp then self:take_outside_edit() end
  self.seen_stamp = stamp
end

---Ends a conflict in the file's favour. Undo brings back what it replaces.
function Document:take_theirs()
  self.saved, self.conflict = assert(self.conflict), nil
  self:replace(self.saved, "taking the file's version")
end

---@return string? problem
function Document:save()
  self:take_outside_edit()
  if self.conflict then return "the file was changed outside the editor, on the same lines" end
  if self:is_unsaved() or not system.kind(self.path) then
    local written, problem = system.replace(self.path, self.text)
    if not written then return problem end
  end
  self.saved = self.text
  self:write_recovery_copy()
end

return Document
