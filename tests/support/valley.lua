-- Builds the level of docs/designing.md in the editor, as its reader would.
local Editing = require "support.editing"

local valley = {}

local function ground(e, x, z)
  return { x, e:object("land").parts.land:height(x, z), z }
end

local function stroke(e, x)
  e:point(ground(e, x, -60)).hands:set("mouse", "left", 1)
  for z = -120, -660, -60 do
    e:point(ground(e, x + 25 * math.sin(z / 110), z))
  end
  e.hands:set("mouse", "left", 0)
end

-- `pause` is called with the name of each picture, when the screen shows it.
function valley.build(pack, pause)
  local e = Editing.start { pack, level = "glen:first", emberwake = true, dev = true }
  e:press("Open").hands:frames(2):keys("Down"):type("Valley"):keys("Return")
  e:settle():look({ 0, 60, -300 }, 560, -0.6)

  e:press("Sculpt"):enter("height", "70"):enter("radius", "120")
  stroke(e, -170)
  stroke(e, 170)
  e:press("paint"):press("blue"):enter("radius", "45")
  stroke(e, 170)
  e:point(ground(e, -150, -250))
  pause "sculpt"

  e:keys "W F6"
  for _ = 1, 36 do
    e.hands:frames(28):keys("Space")
  end
  e:keys "Escape L"

  e:keys("Ctrl+F").hands:type("tower"):keys("Return")
  e:click(ground(e, -70, -190)):keys("Escape")

  local gate = e:object("gate 1").position
  e:look(gate + { 0, -30, -70 }, 420, -0.7):keys("O")
  for _, corner in ipairs { { 50, -210 }, { 95, -200 }, { 80, -235 }, { 100, -270 }, { 45, -255 } } do
    e:click(ground(e, corner[1], corner[2]))
  end
  e:keys("Return"):enter("option height", "300")
  local block = e:object("block 1").position
  local arrow = block + { 70 * e.editor.camera:metres_a_unit(block), 0, 0 }
  e:drag(arrow, arrow - { block.x - 8, 0, 0 })
  assert(e:message() == "" and e:object("block 1").position.x < 10, e:message())
  e.editor.camera.yaw = -0.55
  e:until_done(function()
    return not e.editor.last_flight:retrace(e.editor.revision, false)
  end)
  e.hands:frames()
  pause "editor"

  e:keys("Ctrl+Z"):press("Check"):until_done(function()
    return e.editor.course_check.run.is_done
  end)
  return e:keys("Ctrl+M"):press("Share")
end

return valley
