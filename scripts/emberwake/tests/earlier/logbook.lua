-- What a pilot did: the verbs that it used, and its longest wait for a choice.
local dragon = require "dragon"
local embers = require "embers"

-- Seconds of a verb that count as using it.
local ENOUGH = 1

---@param value number|boolean|nil
---@return number
local function amount(value)
  return value == true and 1 or value or 0
end

local Logbook = {}
Logbook.__index = Logbook

---A choice is a button pressed, or a stick pushed over half way from rest or from its other side.
---Holding a control is none, and nor are small corrections or flapping to keep up speed.
---@param actions table<string, number|boolean>
---@param seconds number
function Logbook:note_choices(actions, seconds)
  for name, side in pairs(self.held) do
    if amount(actions[name]) * side < 0.1 then self.held[name] = nil end
  end
  for name, value in pairs(actions) do
    local routine = name == "flap" and dragon.mode == "emberwake:glide"
    if math.abs(amount(value)) > 0.5 and not self.held[name] and not routine then
      self.held[name], self.chose_at = amount(value) > 0 and 1 or -1, seconds
    end
  end
  if seconds - self.chose_at > self.longest_wait then
    self.longest_wait, self.waited_until = seconds - self.chose_at, seconds
  end
end

---@param actions table<string, number|boolean>
---@param seconds number
function Logbook:note(actions, seconds)
  local count = embers.count()
  local doing = {
    glide = dragon.mode == "emberwake:glide",
    gather = count > self.embers,
    ride = dragon.body.riding,
    walk = dragon.on_foot,
    shape = dragon.stone,
    lock = dragon.target,
  }
  for verb, now in pairs(doing) do
    if now then self.verbs[verb] = (self.verbs[verb] or 0) + seconds - self.seconds end
  end
  self:note_choices(actions, seconds)
  self.seconds, self.embers, self.most_embers = seconds, count, math.max(self.most_embers, count)
end

---@param verb string
---@return boolean
function Logbook:used(verb)
  return (self.verbs[verb] or 0) >= ENOUGH
end

return function()
  local empty = { held = {}, verbs = {}, seconds = 0, chose_at = 0, longest_wait = 0 }
  empty.embers, empty.most_embers = 0, 0
  return setmetatable(empty, Logbook)
end
