-- alula run with_pad.lua FILE ARG...: Alula with a virtual pad, which only its own process can plug in.
-- Each line that is added to FILE, such as "dpup 1", moves a control.
local devices = require "alula.native.devices"
local files = require "alula.base.files"

local poll, read, pad = devices.poll, nil, nil
function devices.poll()
  pad = pad or devices.plug_virtual("xbox")
  local control, value, after = (files.read(arg[1]) or ""):match("(%a+) (%S+)\n()", read)
  read = after or read or 1
  if control then devices.set_virtual(pad, control, tonumber(value)) end
  return poll()
end

os.exit(require "alula.main" { unpack(arg, 2) }, true)
