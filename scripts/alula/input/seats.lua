-- Which device belongs to which player. Until two have joined, every device is the first player's.
local bindings = require "alula.input.bindings"

---A player's device. One that has been unplugged leaves its seat without a `source`.
---@class alula.Seat: alula.InHand
---@field source? alula.Source

---@class alula.Seats
---@field [integer] alula.Seat
---@field open_to? integer how many players a lobby that is on screen will take
local Seats = {}
Seats.__index = Seats

Seats.MOST = 4

local JOINS = {
  keys = { Return = true, Space = true },
  pad = { a = true, start = true },
  joystick = { button1 = true },
  mouse = {},
}

---@return alula.Seats
function Seats.new()
  return setmetatable({}, Seats)
end

---The name under which a player's action is recorded, and rebound.
---@param action string
---@param player integer?
---@return string
function Seats.name_for(action, player)
  return (player or 1) == 1 and action or action .. "#" .. player
end

function Seats:clear()
  for i = #self, 1, -1 do
    self[i] = nil
  end
end

---@param source alula.Source?
---@return integer? player
function Seats:owner(source)
  if not self[2] then return 1 end
  return self:find(source == "mouse" and "keys" or source)
end

---@param source alula.Source?
---@return integer? player
function Seats:find(source)
  for player, seat in ipairs(self) do
    if seat.source == source then return player end
  end
end

---A device that is nobody's takes a vacant seat, or joins a lobby, by pressing its main button.
---@param event alula.DeviceEvent
---@return integer? player whom it has seated
function Seats:offer(event)
  if event.type ~= "control" or event.value < bindings.DOWN_AT then return end
  local source = event.device == "keys" and "keys" or event.pad
  if not JOINS[event.device][event.control] or self:find(source) then return end
  local player = self[2] and self:find(nil) or #self < (self.open_to or 0) and #self + 1
  if not player then return end
  local family = event.device == "pad" and event.model or nil
  self[player] = { source = source, device = event.device, id = event.pad, family = family }
  return player
end

---@param source alula.Source that has been unplugged
---@return integer? player who has lost it, if there are several
function Seats:vacate(source)
  local player = self:find(source)
  if not player then return end
  if self.open_to or not self[2] then
    table.remove(self, player)
    return
  end
  self[player].source = nil
  return player
end

return Seats
