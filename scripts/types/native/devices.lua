---@meta alula.native.devices

---@alias alula.Device "keys"|"mouse"|"pad"|"joystick"

---@class alula.DeviceEvent
---@field type "quit"|"focus_lost"|"control"|"motion"|"pad_removed"|"pointer"|"text"|"drop"|"joystick_added"
---@field device alula.Device
---@field control string or what was typed, or the path that was dropped
---@field pad integer tells pads and joysticks apart
---@field model string a joystick's name, or a pad's "xbox", "playstation" or "nintendo"
---@field value number −1 to 1, or counts of motion; right and down are positive
---@field x number of the pointer, in heights of the window
---@field y number

---Events from the keyboard, the mouse, pads and joysticks.
local devices = {}

---@param with_pads boolean
---@return true? opened
---@return string? problem
function devices.open(with_pads) end

function devices.close() end

---@return alula.DeviceEvent[]
function devices.poll() end

---@param device alula.Device
---@return string[] names
function devices.controls(device) end

---What the player's keyboard has printed on the key in this place.
---@param control string
---@return string
function devices.key_label(control) end

---@param capture boolean
function devices.capture_mouse(capture) end

---@param text string
function devices.copy_to_clipboard(text) end

---Turns text events on, and with them any input method.
---@param accept boolean
function devices.accept_text(accept) end

---@param id integer
---@param strength number from 0 to 1
---@param seconds number at most 5
function devices.rumble(id, strength, seconds) end

---For tests: a pad or a joystick that exists only in this process.
---@param model string as in events
---@return integer id
function devices.plug_virtual(model) end

---@param id integer
function devices.unplug_virtual(id) end

---@param id integer
---@param control string
---@param value number
function devices.set_virtual(id, control, value) end

---@param id integer
---@return number strength
function devices.virtual_rumble(id) end

return devices
