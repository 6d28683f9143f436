-- Makes the pictures of docs/designing.md from its code: build/alula run tools/pictures/designing.lua
package.path = "tools/?.lua;" .. package.path
local Film = require "pictures.film"
local display = require "alula.native.display"
local new_pack = require "alula.commands.new"
local scratch = require "support.scratch"
local tutorial = require "support.tutorial"
local valley = require "support.valley"
local vec3 = require "alula.vec3"

local folder = scratch.folder()
assert(new_pack { named = { folder .. "/glen" } } == 0)

assert(display.open { offscreen = true, width = 1280, height = 720, quality = "high" })
local built = valley.build(folder .. "/glen", function(name)
  display.render()
  assert(display.screenshot(folder .. "/still.png"))
  Film.convert(folder .. "/still.png", "-quality 88", ("docs/pictures/%s.jpg"):format(name))
end)
built.game:leave()
display.close()
tutorial.follow("docs/designing.md", folder)

local film = Film.start { folder .. "/glen", level = "glen:valley", dev = true, width = 1280 }
local hands, tools = film.hands, assert(film.tools)
film:fly(3.6)
film:fly(0.5, { turn = 1 })
film:fly(1.2, { flap = true })
hands:keys("F7 F10 F6")
tools.camera.position = vec3(62, 164, -62)
tools.camera.yaw, tools.camera.pitch = 1.25, -0.13
tools.sliders.file = "glen/main.lua"
tools.sliders:set("glen:ember_lift", 4)
hands:keys("F1"):frames(40)
film:publish "retrace"

hands:keys("F10 F6 Tab"):frames(5)
film:publish "feel"
film:finish()
