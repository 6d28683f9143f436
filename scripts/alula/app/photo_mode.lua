-- Photo mode: the paused game without its HUD, seen through a free camera, and saved as pictures.
local FreeCamera = require "alula.app.free_camera"
local display = require "alula.native.display"
local graphics = require "alula.graphics"
local panels = require "alula.ui.panels"
local system = require "alula.native.system"
local theme = require "alula.ui.theme"

---@class alula.PhotoMode
---@field is_over? boolean
---@field private session alula.Session
---@field private camera alula.FreeCamera
---@field private is_wanted? boolean a picture, in the next frame
---@field private uses_pad? boolean
local PhotoMode = {}
PhotoMode.__index = PhotoMode

local SPEED = 8

local BUTTONS = {
  keys = { Space = "save", Return = "save", Escape = "leave", Pause = "leave" },
  mouse = { left = "save" },
  pad = { a = "save", b = "leave", start = "leave" },
  joystick = { button1 = "save", button2 = "leave" },
}

---@param session alula.Session
---@return alula.PhotoMode
function PhotoMode.new(session)
  local photo = { session = session, camera = FreeCamera.new() }
  photo.camera.speed = SPEED
  return setmetatable(photo, PhotoMode)
end

---@param event alula.DeviceEvent
---@return boolean taken
function PhotoMode:receive(event)
  self.camera:receive(event)
  if event.type == "control" and math.abs(event.value) >= 0.5 then
    local button = BUTTONS[event.device][event.control]
    self.uses_pad = event.device == "pad"
    self.is_wanted, self.is_over =
      self.is_wanted or button == "save", self.is_over or button == "leave"
  end
  return event.type == "control" or event.type == "motion"
end

function PhotoMode:before_draw()
  self.session.loop.shows_one_view, panels.covered = true, true
  self.camera:draw()
end

---@return string message for the player
---@private
function PhotoMode:save()
  local session, info = self.session, display.info()
  if not info or session.user.dir == "" then return session:text("photo_nowhere") end
  local folder, game, number = session.user.dir .. "/photos", session:game(), 0
  local path
  repeat
    number = number + 1
    path = ("%s/%s-%04d.png"):format(folder, game and game.manifest.id or "alula", number)
  until not system.kind(path)
  local saved, problem = system.make_folder(folder)
  if saved then
    display.set { scale = 1 }
    display.render()
    display.set { scale = info.scale }
    saved, problem = display.screenshot(path)
  end
  return session:text(saved and "photo_saved" or "photo_failed", { path = path, problem = problem })
end

---Call it once the packs have drawn.
function PhotoMode:draw()
  display.clear_hud()
  if self.is_wanted then self.session.notices:flash(self:save(), 4) end
  self.is_wanted = false
  local width = graphics.size()
  local help = self.session:text(self.uses_pad and "photo_pad" or "photo_keys")
  local look =
    { x = width / 2, y = 18, size = 15 * panels.scale, align = "center", color = theme.text }
  look.width = width - 60
  local across, down = graphics.measure(help, look)
  local plate = { x = (width - across) / 2 - 14, y = 10, width = across + 28, height = down + 16 }
  plate.radius, plate.color = 8, theme.panel
  graphics.rectangle(plate)
  graphics.text(help, look)
end

return PhotoMode
