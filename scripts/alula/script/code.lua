-- The code that one simulation has loaded: its packs, their files, and what those have declared.
local Index = require "alula.script.index"
local Problems = require "alula.script.problems"
local check = require "alula.base.check"

---@class alula.File
---@field name string "PACK/PATH.lua"
---@field pack alula.Pack
---@field text string
---@field entries alula.Entry[] what it declared and required, in order
---@field requires table<string, true>
---@field counts table<string, integer> tells apart declarations that are otherwise alike
---@field value? any what it returned
---@field locals table<string, any> those of its top level, as it ended
---@field definitions? alula.Definitions
---@field line_count? integer for the debugger
---@field is_strict boolean an undeclared global is an error in it
---@field required_by? alula.File set only while it runs
---@field running? boolean
---@field migrated_to? string the version of its last game.migrate

---What the code needs from the simulation that owns it.
---@class alula.CodeOwner
---@field level_file fun(): string? of the running level
---@field on_change fun() called when a declaration may have come or gone
---@field on_leak fun(id: string) drops the state of a pack that ran out of memory

---@class alula.Code
---@field packs alula.Pack[] in load order
---@field pack_by_id table<string, alula.Pack>
---@field environments table<string, table> each pack's globals
---@field globals table<string, table<any, string>> for each pack that has set any, the file that did
---@field modules table<string, table> further modules that packs may require
---@field context alula.Context
---@field owner alula.CodeOwner
---@field seed number
---@field files table<string, alula.File>
---@field spec_file? string
---@field assets table<string, alula.Asset> those that have been read
---@field problems alula.Problems
---@field stopped table<string, alula.Problem> why each pack that may not run was stopped
---@field loading? alula.File the file whose top level is running
---@field stream? alula.Stream used in place of the packs' own while loading or drawing
---@field staged_texts table<string, string> what the load in progress reads in place of the disk
---@field refused_texts table<string, string> saved, but not loaded
---@field latest_texts table<string, string> for showing the line of a file that failed to load
---@field cache table<string, any> worked out from the packs' files; emptied when any is saved
---@field private cached_index? alula.Index
local Code = {}
Code.__index = Code

---The owner then gives it a context, and an environment for each pack.
---@param packs alula.Pack[] in load order
---@param seed number
---@param owner alula.CodeOwner
---@param report? fun(text: string) where problems are written
---@return alula.Code
function Code.new(packs, seed, owner, report)
  local code = setmetatable({
    packs = packs,
    seed = seed,
    owner = owner,
    pack_by_id = {},
    environments = {},
    globals = {},
    modules = {},
    files = {},
    assets = {},
    stopped = {},
    staged_texts = {},
    refused_texts = {},
    latest_texts = {},
    cache = {},
  }, Code)
  for _, pack in ipairs(packs) do
    code.pack_by_id[pack.id] = pack
  end
  code.problems = Problems.new(function(name)
    return code.files[name] and code.files[name].text or code.latest_texts[name]
  end, function(name)
    local id = name:match("^[^/]*")
    for rank, pack in ipairs(code.packs) do
      if pack.id == id then return rank end
    end
    return 0
  end, report)
  return code
end

---@param pack alula.Pack
---@param path string in any case
---@return string? name
function Code:file_name(pack, path)
  local real = pack:find(path)
  if real then return pack.id .. "/" .. real end
  -- An editor may have deleted it for a moment, to write it again.
  local name = pack.id .. "/" .. path
  return (self.files[name] or self.staged_texts[name]) and name
end

---@param pack alula.Pack
---@return string? name nil for a pack with only levels or assets
function Code:main_of(pack)
  return self:file_name(pack, "main.lua")
end

---The files that nothing requires, in load order: each pack's main.lua, a spec, and the level.
---@return string[]
function Code:roots()
  local roots = {}
  for _, pack in ipairs(self.packs) do
    roots[#roots + 1] = self:main_of(pack)
  end
  roots[#roots + 1] = self.spec_file
  roots[#roots + 1] = self.owner.level_file()
  return roots
end

---The file being loaded or, inside a handler, the one whose code is running.
---@return alula.File?
function Code:calling_file()
  if self.loading then return self.loading end
  local caller = check.caller()
  return caller and self.files[caller.file]
end

---@return alula.Index
function Code:index()
  self.cached_index = self.cached_index
    or Index.build(self.files, self:roots(), self.problems.suspended)
  return self.cached_index
end

---@param name string
---@return alula.Registry
function Code:registry(name)
  return self:index():registry(name)
end

---Call this after any change to `files` other than through `add_file` and `add_entry`.
function Code:forget_index()
  self.cached_index = nil
  self.owner.on_change()
end

---@param file alula.File about to run
function Code:add_file(file)
  self.files[file.name] = file
  local index = self.cached_index
  if index and index:ends_with(file) then
    index:add_file(file.name)
  else
    self:forget_index()
  end
end

---Extends the index where it can, since building it anew for each declaration takes quadratic time.
---@param file alula.File
---@param entry alula.Entry
function Code:add_entry(file, entry)
  table.insert(file.entries, entry)
  local index = self.cached_index
  if index and file == self.loading and index:ends_with(file) then
    index:add_entry(entry)
    self.owner.on_change()
  else
    self:forget_index()
  end
end

return Code
