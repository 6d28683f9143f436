-- Makes Gannet's models and sounds: build/alula run tools/gannet/main.lua
package.path = "tools/?.lua;" .. package.path
local sounds = require "gannet.sounds"
local write_set = require "sounds.write_set"

for name, solids in pairs(require "gannet.models") do
  solids:write("scripts/gannet/models/" .. name .. ".glb")
end
write_set("scripts/gannet/sounds", sounds.effects, true)
write_set("scripts/gannet/sounds", sounds.loops)
