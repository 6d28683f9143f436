-- Turns device events into what they mean to a menu, while one is on screen.
local intents = {}

---@class alula.Intent
---@field type "up"|"down"|"left"|"right"|"accept"|"back"|"next_tab"|"last_tab"|"text"|"erase"|"press"|"scroll"|"none"
---@field escapes? boolean it came from a control that pauses when no menu is open
---@field text? string
---@field amount? number
---@field x? number where the pointer was
---@field y? number

---@class alula.ShownPanel
---@field modal boolean
---@field typing boolean
---@field page string changes when the panel turns to another page

---What was on top in the last frame. It decides which events a menu takes from the game.
---@type alula.ShownPanel?
intents.shown = nil

intents.pointer = { x = -1, y = -1, down = false, moved = false, known = false }

local HUD_HEIGHT, REPEAT_AFTER, REPEAT_EVERY, MOST_WAITING = 720, 0.35, 0.05, 256

local MEANINGS = {
  keys = {
    Up = "up",
    Down = "down",
    Left = "left",
    Right = "right",
    Return = "accept",
    ["Keypad Enter"] = "accept",
    Escape = "back",
    Tab = "next_tab",
    PageDown = "next_tab",
    PageUp = "last_tab",
    Backspace = "erase",
  },
  pad = {
    dpup = "up",
    dpdown = "down",
    dpleft = "left",
    dpright = "right",
    a = "accept",
    b = "back",
    rightshoulder = "next_tab",
    leftshoulder = "last_tab",
  },
  mouse = { left = "press" },
  joystick = { hat1up = "up", hat1down = "down", hat1left = "left", hat1right = "right" },
}

-- The game needs these while a panel that is not modal is open.
local MODAL_MEANINGS = {
  keys = { Space = "accept", Pause = "back" },
  pad = { start = "back", leftx = "right", ["-leftx"] = "left", lefty = "down", ["-lefty"] = "up" },
  mouse = {},
  joystick = { button1 = "accept", button2 = "back" },
}

local REPEATS = { up = true, down = true, left = true, right = true, erase = true }
local NONE = { type = "none" }

---@type alula.Intent[]
local waiting = {}
---@type {control: string, type: string, seconds: number}?
local held

---@param intent alula.Intent
local function add(intent)
  intent.x, intent.y = intents.pointer.x, intents.pointer.y
  if #waiting < MOST_WAITING then table.insert(waiting, intent) end
end

---@param event alula.DeviceEvent
---@param shown alula.ShownPanel
---@return boolean taken
local function receive_control(event, shown)
  local pressed = math.abs(event.value) >= 0.5
  local control = event.value < 0 and "-" .. event.control or event.control
  local meaning = MEANINGS[event.device][control]
    or shown.modal and not shown.typing and MODAL_MEANINGS[event.device][control]
  local was_held = held and held.control == event.control
  if was_held and not pressed then held = nil end
  if meaning and pressed and not was_held then
    add { type = meaning, escapes = meaning == "back" and control ~= "b" and control ~= "button2" }
    if REPEATS[meaning] then held = { control = event.control, type = meaning, seconds = 0 } end
  end
  local takes_device = event.device == "mouse" or (event.device == "keys" and shown.typing)
  return meaning and true or shown.modal or takes_device
end

---@param event alula.DeviceEvent
---@return boolean taken by a menu, so that the game should see it only as a release
function intents.receive(event)
  local pointer, shown = intents.pointer, intents.shown
  if event.type == "pointer" then
    -- Freeing the mouse for a menu reports its place, which must not take the focus from the keys.
    local x, y = event.x * HUD_HEIGHT, event.y * HUD_HEIGHT
    pointer.moved = pointer.moved or pointer.known and (x ~= pointer.x or y ~= pointer.y)
    pointer.x, pointer.y, pointer.known = x, y, true
  elseif event.device == "mouse" and event.control == "left" then
    pointer.down = event.value > 0
  elseif event.type == "focus_lost" or event.type == "pad_removed" then
    pointer.down, held = false, nil
  end
  if not shown then return false end
  if event.type == "control" then return receive_control(event, shown) end
  if event.type == "text" and shown.typing then add { type = "text", text = event.control } end
  if event.control == "wheel" then add { type = "scroll", amount = event.value } end
  return event.type == "motion"
end

---One intent a frame, so that each meets the menu as the one before left it.
---@param seconds number of real time since the last frame
---@return alula.Intent
function intents.take(seconds)
  if not intents.shown then
    waiting, held, intents.pointer.known = {}, nil, false
  end
  if held then
    held.seconds = held.seconds + math.min(seconds, REPEAT_EVERY * 2)
    if held.seconds >= REPEAT_AFTER and not waiting[1] then
      held.seconds = REPEAT_AFTER - REPEAT_EVERY
      add { type = held.type }
    end
  end
  local intent = table.remove(waiting, 1) or NONE
  while intent.type == "text" and waiting[1] and waiting[1].type == "text" do
    intent.text = intent.text .. table.remove(waiting, 1).text
  end
  return intent
end

return intents
