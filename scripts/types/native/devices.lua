---@meta alula.native.devices

---@alias alula.Device "keys"|"mouse"|"pad"

---@class alula.DeviceEvent
---@field type "quit"|"focus_lost"|"control"|"motion"|"pad_removed"|"pointer"|"text"|"drop"
---@field device alula.Device
---@field control string or what was typed, or the path that was dropped
---@field pad integer tells pads apart
---@field value number −1 to 1, or counts of motion; right and down are positive
---@field x number of the pointer, in heights of the window
---@field y number

---Events from the keyboard, the mouse and pads.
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

---@param strength number from 0 to 1
---@param seconds number at most 5
function devices.rumble(strength, seconds) end

---For tests: a pad that exists only in this process.
---@param plugged boolean
function devices.plug_virtual_pad(plugged) end

---@param control string
---@param value number
function devices.set_virtual_pad(control, value) end

return devices
