-- Makes Emberwake's sounds: build/alula run tools/sounds/main.lua [FOLDER]
package.path = "tools/?.lua;" .. package.path
local write_set = require "sounds.write_set"

for _, set in ipairs { "effects", "loops", "score" } do
  write_set(
    arg[1] or "scripts/emberwake/sounds",
    require("sounds." .. set),
    set == "effects",
    set == "score" and 0.15 or nil
  )
end
