-- The lamplighter's voice: at each beacon that `says` something, and in a level's opening scene.
local course = require "course"
local dragon = require "dragon"
local game = require "alula.game"
local graphics = require "alula.graphics"
local input = require "alula.input"
local level = require "alula.level"
local new_dialogue = require "kit_menus:dialogue"
local sequence = require "alula.sequence"
local style = require "hud.style"

local story = { dialogue = new_dialogue(game, style) }

local SKIPS = { "flap", "use", "hover", "land" }
local SPEAKER, SECONDS_A_LINE, BARS = "story.speaker", 5, 60

game.on("lit", function(lit)
  local says = lit.beacon.options.says
  if says and not course.is_timed() then
    story.dialogue.say { speaker = SPEAKER, text = says, seconds = SECONDS_A_LINE + 1 }
  end
end)

game.on("tick", function()
  if story.dialogue.is_speaking() and not dragon.on_foot and input.pressed "land" then
    story.dialogue.hush()
  end
end)

---Top level of a level only. It plays when the level is begun from its start, and is not timed.
---@param shots {says: string, along: alula.Vector[], look_at: alula.Vector}[]
function story.opening(shots)
  local steps = {}
  for i, shot in ipairs(shots) do
    steps[i] = sequence.together {
      sequence.camera { along = shot.along, look_at = shot.look_at, seconds = SECONDS_A_LINE },
      sequence.say(shot.says, { speaker = SPEAKER, seconds = SECONDS_A_LINE }),
    }
  end
  table.insert(steps, function()
    dragon.is_held, course.state.earlier = nil, -level.time
  end)
  local opening = sequence.define("opening", steps)

  game.on("level_start", function()
    if not level.data.fresh or course.is_timed() or not dragon.body then return end
    dragon.is_held = true
    opening:start()
  end)

  game.on("tick", function()
    for _, action in ipairs(opening.running and SKIPS or {}) do
      if input.pressed(action) then return opening:skip() end
    end
  end)

  game.on("draw", function()
    if not opening.running then return end
    local width, height = graphics.size()
    for _, y in ipairs { 0, height - BARS } do
      graphics.rectangle { x = 0, y = y, width = width, height = BARS, color = "#0c0818" }
    end
    style.write(
      style.words "hint.skip",
      { x = width - 30, y = height - 42, size = 15, align = "right" }
    )
  end)
end

return story
