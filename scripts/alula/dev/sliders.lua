-- The Tune tab: a slider for each tunable, in two sets to flip between.
local definitions = require "alula.script.definitions"
local tuning = require "alula.sim.tuning"
local ui = require "alula.ui"
local write_back = require "alula.dev.write_back"

---@class alula.Sliders
---@field set_name "A"|"B"
---@field private session alula.Session
---@field private sets table<string, alula.Overrides>
---@field private defaults table<string, any> as they were when each slider was moved
---@field private file? string
local Sliders = {}
Sliders.__index = Sliders

---@param session alula.Session
---@return alula.Sliders
function Sliders.new(session)
  local sliders = { session = session, set_name = "A", defaults = {} }
  sliders.sets = { A = session.sliders, B = {} }
  return setmetatable(sliders, Sliders)
end

---@param name string
---@param value? number|boolean|string
function Sliders:set(name, value)
  local default = definitions.get(self.session.sim.code, "tunable", name).value.default
  self.session.sliders[name], self.defaults[name] = value, default
  if value == default then self.session.sliders[name] = nil end
  self.session:apply_settings()
end

function Sliders:flip()
  self.set_name = self.set_name == "A" and "B" or "A"
  self.session.sliders = self.sets[self.set_name]
  self.session:apply_settings()
  self.session.notices:flash("Set " .. self.set_name)
end

---A default that has been edited is what the designer wants now, so its slider is reset.
function Sliders:follow_edits()
  for name, default in pairs(self.defaults) do
    local entry = definitions.find(self.session.sim.code, "tunable", name)
    if entry and entry.value.default ~= default then self:set(name, nil) end
  end
end

function Sliders:keep()
  local session = self.session
  local written, problems = write_back(session.sim, session.sliders)
  for _, problem in ipairs(problems) do
    session.user:notify(problem)
  end
  if written[1] then session.notices:flash("Kept in " .. table.concat(written, ", ")) end
end

---@param entry alula.Entry
---@private
function Sliders:row(entry)
  local session, name, tunable = self.session, entry.name, entry.value
  ---@type any, string
  local value, label = session.loop.overrides[name], name:match(":(.*)$")
  if type(value) ~= type(tunable.default) then value = tunable.default end
  local moved, changed = value, false
  if type(value) == "number" then
    local reach = math.max(1, 4 * math.abs(tunable.default))
    local low = tunable.min or math.min(tunable.max or 0, tunable.default < 0 and -reach or 0)
    local options = {
      min = low,
      max = tunable.max or math.max(low, reach),
      unit = tunable.unit,
      marked = session.sliders[name] ~= nil,
    }
    local adjusted = tuning.value(session.sim, name)
    if adjusted ~= value and session.loop.overrides == session.sim.state.overrides then
      options.text = ("%.4g, adjusted to %.4g"):format(value, adjusted)
    end
    moved, changed = ui.slider(label, value, options)
  elseif type(value) == "boolean" then
    moved, changed = ui.toggle(label, value)
  elseif tunable.choices then
    moved, changed = ui.choice(label, value, tunable.choices)
  else
    ui.label(label, { value = value })
  end
  if tunable.about then ui.label(tunable.about, { dim = true }) end
  if changed then self:set(name, moved) end
end

---@param pack alula.Pack
---@param files string[]
---@return string file the pack's first, or else the first of all
local function first_of(pack, files)
  for _, file in ipairs(files) do
    if file:match("^[^/]*") == pack.id then return file end
  end
  return files[1]
end

function Sliders:rows()
  local session = self.session
  local tunables, files, listed = session.sim.code:registry("tunable"), {}, {}
  for _, name in ipairs(tunables.names) do
    local file = assert(tunables.entries[name].file)
    if not listed[file] then table.insert(files, file) end
    listed[file] = true
  end
  if not files[1] then
    ui.label("No script has declared a game.tunable.")
    return
  end
  if not listed[self.file] then self.file = first_of(session:working_pack(), files) end
  self.file = ui.choice("File", self.file, files)
  if ui.button("Flip between sets  (F2)", { value = self.set_name }) then self:flip() end
  if ui.button("Keep: write this set into the scripts") then self:keep() end
  if ui.button("Put this set back to the scripts' values") then
    for name in pairs(session.sliders) do
      session.sliders[name] = nil
    end
    session:apply_settings()
  end
  for _, name in ipairs(tunables.names) do
    if tunables.entries[name].file == self.file then self:row(tunables.entries[name]) end
  end
end

return Sliders
