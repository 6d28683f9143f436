-- One random click, drag, key or pad button in the level editor.
local keymap = require "alula.editor.keymap"
local order = require "alula.base.order"

-- These leave the level, or write files.
local SPARED = { open = true, close = true, share = true }
local TYPED = { "0", "-1", "1e9", "nan", "{", "{ 1, 2 }", "{ {} }", 'é"', "7", " " }

local function pick(list)
  return list[math.random(#list)]
end

local function any_of(map)
  local control
  repeat
    control = pick(order.keys(map))
  until not SPARED[map[control]]
  return control
end

local function press_a_widget(e)
  local area = pick(e.editor.widgets.areas)
  if not area or area.label == "Open" or area.label == "Leave" or area.label == "Share" then
    return
  end
  if not area.label then return end
  e.hands:click(area.x + 3, area.y + 3)
  if e.editor.widgets.typing then e.hands:type(pick(TYPED)):keys("Return") end
end

local function drag(e)
  local button = pick { "left", "left", "left", "middle" }
  e.hands:point(math.random(230, 970), math.random(40, 690)):set("mouse", button, 1)
  e.game.session.loop:receive {
    type = "motion",
    device = "mouse",
    control = pick { "x", "y", "wheel" },
    value = math.random(-3, 3),
  }
  e.hands:point(math.random(0, 1280), math.random(0, 720))
  if math.random() < 0.15 then e:keys(any_of(keymap.keys)) end
  e.hands:set("mouse", button, 0)
end

local ACTIONS = {
  press_a_widget,
  press_a_widget,
  drag,
  drag,
  function(e)
    e:keys(any_of(keymap.keys))
  end,
  function(e)
    e.hands:pad(pick { "a", any_of(keymap.pad) })
  end,
  function(e)
    local records = e.editor.level:records()
    e.editor:select { records[1] and pick(records).object.id }
    e:keys(pick { "F", "W", "E", "R" })
  end,
}

return function(e)
  pick(ACTIONS)(e)
  if e.editor.flight then e.hands:frames(20):keys("Escape") end
  e.editor.course_check = math.random() < 0.7 and e.editor.course_check or nil
  for _, problem in ipairs(e.game.sim.code.problems.list) do
    assert(not problem.headline:find "^alula/", problem.headline)
  end
end
