-- A player's hands on a loop: each event is followed by a frame.
local panels = require "alula.ui.panels"
local screen = require "alula.app.screen"

local Hands = {}
Hands.__index = Hands

function Hands.on(loop)
  -- An empty frame makes the last test's panels forget their focus.
  panels.begin_frame(0)
  return setmetatable({ loop = loop }, Hands):frames(2)
end

function Hands:frames(count)
  for _ = 1, count or 1 do
    screen.compose(self.loop, self.loop:advance(1 / 60))
  end
  return self
end

function Hands:set(device, control, value)
  self.loop:receive { type = "control", device = device, control = control, value = value, pad = 0 }
  return self:frames()
end

function Hands:tap(device, controls)
  for control in controls:gmatch("%S+") do
    self:set(device, control, 1):set(device, control, 0)
  end
  return self
end

function Hands:keys(controls)
  return self:tap("keys", controls)
end

function Hands:pad(controls)
  return self:tap("pad", controls)
end

function Hands:point(x, y)
  self.loop:receive { type = "pointer", device = "keys", control = "", x = x / 720, y = y / 720 }
  return self:frames()
end

function Hands:click(x, y)
  return self:point(x, y):tap("mouse", "left")
end

function Hands:type(text)
  self.loop:receive { type = "text", device = "keys", control = text }
  return self:frames()
end

return Hands
