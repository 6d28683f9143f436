-- The scene that opens the raid on Skerry Light.
local course = require("racing").course
local game = require "alula.game"
local graphics = require "alula.graphics"
local input = require "alula.input"
local level = require "alula.level"
local sequence = require "alula.sequence"
local style = require("menus").style

local LAMP, BARS = { 0, 112, 0 }, 64

---@param is_held boolean
---@return function
local function hold(is_held)
  return function()
    for _, plane in ipairs(course.players.all()) do
      plane.is_held = is_held
    end
  end
end

local opening = sequence.define("opening", {
  hold(true),
  sequence.together {
    sequence.camera {
      along = { { 260, 8, 330 }, { 130, 40, 130 }, { 50, 105, 50 } },
      look_at = LAMP,
      seconds = 5.5,
    },
    sequence.say("say.opening.1", { speaker = "keeper", seconds = 5 }),
  },
  sequence.together {
    sequence.camera {
      along = { { 30, 120, 40 }, { -30, 135, 10 } },
      look_at = { -300, 110, -800 },
      seconds = 5,
    },
    sequence.say("say.opening.2", { speaker = "keeper", seconds = 5 }),
  },
  sequence.together {
    sequence.camera {
      along = { { -12, 90, 408 }, { -15, 93, 424 }, { 0, 94.5, 435 } },
      look_at = { 0, 92, 418 },
      seconds = 4,
    },
    sequence.say("say.opening.3", { speaker = "keeper", seconds = 4 }),
  },
  hold(false),
  function()
    course.state.earlier = -level.time
    game.emit "scramble"
  end,
})

game.on("level_start", function()
  opening:start()
end)

game.on("tick", function()
  if opening.running and input.pressed "fire" then opening:skip() end
end)

game.on("draw", function()
  if not opening.running then return end
  local width, height = graphics.size()
  for _, y in ipairs { 0, height - BARS } do
    graphics.rectangle { x = 0, y = y, width = width, height = BARS, color = "#08101c" }
  end
  style.write(
    style.words "hint.skip",
    { x = width - 30, y = height - 44, size = 15, align = "right" }
  )
end)
