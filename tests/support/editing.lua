-- The level editor in the test's own process, worked by mouse, keys and pad.
local Game = require "support.game"
local Hands = require "support.hands"
local Launcher = require "alula.editor.launcher"
local files = require "alula.base.files"
local graphics = require "alula.graphics"
local scratch = require "support.scratch"

local Editing = {}
Editing.__index = Editing

Editing.HEAD = 'local level = require "alula.level"\nlocal place = level.place\n'

-- A small game on the kit.
Editing.MAIN = [[
local game = require "alula.game"
local craft = require "kit_piloting:craft"(game, { flies = "cruise", handling = { speed = 40 } })
local course = require "kit_courses:course"(game, craft.players)
require "kit_courses:gates"(game, course)
craft.goals = require "kit_courses:pilot"(course)
require "kit_scenery:land"(game)
require "kit_scenery:props"(game)
game.define("kind", "ghost", { required = { samples = "string" } })
game.define("kind", "rock", {
  options = { radius = 8, mossy = false, note = "" },
  optional = { to = "vector", through = "table", near = "id" },
  build = function(o) return { colliders = { { shape = "sphere", radius = o.radius } } } end,
})
]]

function Editing.pack(level, files_beside)
  local texts = { ["main.lua"] = Editing.MAIN, ["levels/one.lua"] = level }
  for path, text in pairs(files_beside or {}) do
    texts[path] = text
  end
  local manifest =
    'game = true, start = "one", requires = { "kit_courses", "kit_piloting", "kit_scenery" }'
  return scratch.pack("p", texts, manifest)
end

-- Takes the options of Game.play. The editor opens `level` unless `closed` is set.
function Editing.start(options)
  local self = setmetatable({}, Editing)
  function options.prepare(session)
    self.launcher = Launcher.new(session)
    self.launcher.wanted = not options.closed and options.level or nil
    table.insert(session.on_start, function()
      if options.dev then self.tools = require("alula.dev.tools").attach(session) end
      self.launcher:attach()
    end)
  end
  self.game = Game.play(options)
  return self:settle()
end

function Editing.of(level, files_beside)
  return Editing.start { Editing.pack(level, files_beside), level = "p:one" }
end

-- Lets the session start again, if it has been asked to.
function Editing:settle()
  for _ = 1, 2 do
    self.game.session:apply_changes()
    self.hands = Hands.on(self.game.session.loop)
  end
  self.editor = self.launcher.editor
  return self
end

-- Takes shortcuts such as "Ctrl+Z", with spaces between them.
function Editing:keys(shortcuts)
  for shortcut in shortcuts:gmatch("%S+") do
    self:holding(shortcut:match("^(.*)%+") or "", function()
      self.hands:keys(shortcut:match("[^+]*$"))
    end)
  end
  return self
end

function Editing:holding(modifiers, work)
  for _, value in ipairs { 1, 0 } do
    for modifier in modifiers:gmatch("%a+") do
      self.hands:set("keys", "Left " .. modifier, value)
    end
    if value == 1 then work() end
  end
  return self
end

function Editing:button(label)
  for _, area in ipairs(self.editor.widgets.areas) do
    if area.label == label then return area.x + area.width / 2, area.y + area.height / 2 end
  end
  error("nothing on the screen is labelled " .. label, 2)
end

function Editing:press(label)
  self.hands:click(self:button(label))
  return self
end

function Editing:enter(field, text)
  self:press(field).hands:type(text):keys("Return")
  return self
end

function Editing:look(focus, distance, pitch)
  local camera = self.editor.camera
  camera.focus, camera.distance = require "alula.vec3"(focus), distance or 300
  camera.yaw, camera.pitch = 0, pitch or -0.7
  self.hands:frames()
  return self
end

function Editing:point(place)
  self.hands:point(graphics.project(place))
  return self
end

function Editing:click(place)
  self:point(place).hands:tap("mouse", "left")
  return self
end

function Editing:drag(from, to, while_held)
  self:point(from).hands:set("mouse", "left", 1)
  self:point(to)
  if while_held then while_held() end
  self.hands:set("mouse", "left", 0)
  return self
end

function Editing:until_done(is_done)
  for _ = 1, 3000 do
    if is_done() then return self end
    self.hands:frames()
  end
  error("it never finished", 2)
end

function Editing:text()
  return self.editor.level.document.text
end

function Editing:file()
  return files.read(self.editor.level.document.path)
end

function Editing:message()
  return self.editor.message and self.editor.message.text or ""
end

function Editing:object(id)
  return self.game.sim.state.level.objects[id]
end

function Editing:goals()
  local ids = {}
  for i, goal in ipairs(self.editor.level:goals()) do
    ids[i] = goal.object.id
  end
  return table.concat(ids, "; ")
end

return Editing
