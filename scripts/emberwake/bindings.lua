-- Keys are named for their place on a US keyboard. A leading minus reverses a control.
local game = require "alula.game"

-- In the air these turn left and raise the nose. Hovering or walking, they move left and back.
game.define("action", "turn", { keys = { "a", "-d" }, pad = "-leftx", joystick = "-axis1" })
game.define("action", "pitch", { keys = { "s", "-w" }, pad = "lefty", joystick = "axis2" })

-- In the air these steer too, and forward dives. Hovering or walking, they turn the camera.
game.define("action", "aim_left", {
  keys = { "left", "-right" },
  mouse = "-x",
  pad = "-rightx",
  joystick = { "hat1left", "-hat1right" },
})
game.define(
  "action",
  "aim_up",
  { keys = { "up", "-down" }, mouse = "-y", pad = "-righty", joystick = { "hat1up", "-hat1down" } }
)

game.define("action", "flap", { keys = "space", pad = "a", joystick = "button1" })
game.define(
  "action",
  "brake",
  { keys = { "left shift", "right shift" }, pad = "b", joystick = "button2" }
)

game.define("action", "hover", { keys = "e", pad = "x", joystick = "button4" })
game.define("action", "cruise", { keys = "c", pad = "leftshoulder", joystick = "button5" })
game.define("action", "land", { keys = "f", pad = "y", joystick = "button6" })

game.define(
  "action",
  "lock",
  { mouse = "right", keys = "q", pad = "lefttrigger", joystick = "button7" }
)
game.define(
  "action",
  "use",
  { mouse = "left", keys = "g", pad = "righttrigger", joystick = "button3" }
)
game.define(
  "action",
  "next",
  { keys = "tab", mouse = "wheel", pad = "rightshoulder", joystick = "button8" }
)

game.define("action", "recenter", { keys = "r", mouse = "middle", pad = "rightstick" })
game.define("action", "shoulder", { keys = "v", pad = "leftstick" })
game.define("action", "formation", { keys = "x", pad = "dpup" })
game.define("action", "retry", { keys = "backspace", pad = "back" })
