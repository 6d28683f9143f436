-- Things that the player should know but that are no fault of a script: said once on standard
-- error, and shown for a while.
local graphics = require "alula.graphics"
local panels = require "alula.ui.panels"
local printable = require "alula.base.printable"
local system = require "alula.native.system"
local theme = require "alula.ui.theme"

---@class alula.Notices
---@field shown {text: string, ends: number?, seconds: number}[]
local Notices = {}
Notices.__index = Notices

local MARGIN, PADDING, MOST_SHOWN, LONGEST_SHOWN = 16, 10, 4, 600

---@return alula.Notices
function Notices.new()
  return setmetatable({ shown = {} }, Notices)
end

---Shows it briefly, and writes nothing.
---@param text string
---@param seconds? number
function Notices:flash(text, seconds)
  table.insert(self.shown, { text = printable.line(text, LONGEST_SHOWN), seconds = seconds or 2.5 })
  if #self.shown > MOST_SHOWN then table.remove(self.shown, 1) end
end

---@param text string
function Notices:add(text)
  local last = self.shown[#self.shown]
  if last and last.text == printable.line(text, LONGEST_SHOWN) then return end
  io.stderr:write("alula: ", printable.line(text), "\n")
  self:flash(text, 10)
end

function Notices:draw()
  local now, screen_width, y = system.now(), graphics.size()
  for i = #self.shown, 1, -1 do
    local notice = self.shown[i]
    notice.ends = notice.ends or now + notice.seconds
    if now > notice.ends then
      table.remove(self.shown, i)
    else
      local look = { size = 15 * panels.scale, color = theme.text }
      look.width = math.min(screen_width - 2 * (MARGIN + PADDING), 640)
      local width, height = graphics.measure(notice.text, look)
      y = y - height - 2 * PADDING - MARGIN / 2
      look.x, look.y = screen_width - MARGIN - PADDING - width, y + PADDING
      graphics.rectangle {
        x = look.x - PADDING,
        y = y,
        width = width + 2 * PADDING,
        height = height + 2 * PADDING,
        radius = 6,
        color = theme.panel,
      }
      graphics.text(notice.text, look)
    end
  end
end

return Notices
