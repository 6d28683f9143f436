local appearance = require "emberwake:appearance"
local game = require "alula.game"
local names = require "names"
local samples = require "samples"
local takes = require "takes"
local test = require "alula.test"
local ui = require "alula.ui"

local function nothing() end

local modules = { appearance = appearance }
for name in pairs(names.functions) do
  modules[name:match("^alula%.(.*)") or name] = require(name)
end

-- The level "empty" tries these two.
local tried = { ["level.describe"] = true, ["level.place"] = true }

local function try(label, call)
  takes(label, call)
  tried[label] = true
end

local made = 0
local function fresh_name()
  made = made + 1
  return "made_" .. made
end

for _, registry in ipairs { "action", "kind", "registry", "emberwake:mode" } do
  try("game.define " .. registry, function(options)
    if registry == "emberwake:mode" then
      options.title, options.fly = "", nothing
    end
    game.define(registry, fresh_name(), options)
  end)
end
for _, declare in ipairs { "setting", "tunable" } do
  try("game." .. declare, function(options)
    game[declare](fresh_name(), true, options)
  end)
end
try("test.case", function(options)
  test.case("never runs", nothing, options)
end)

-- For each function that needs them, the arguments before its options and those after.
local function arguments_of(objects)
  local function sample(class)
    return objects[class][1]
  end
  local points, follower = { { 0, 0, 0 }, { 1, 0, 0 } }, sample("Flock"):add()
  return {
    ["Animator:layer"] = { sample("Model"):clips()[1].name },
    ["Animator:update"] = { 0.1 },
    ["Body:step"] = { sample "Mode", after = 0.1 },
    ["Flock:change"] = { follower },
    ["Flock:motion"] = { "made" },
    ["Flock:step"] = { after = 0.1 },
    ["Rig:step"] = { after = 0.1 },
    ["audio.load"] = { "emberwake:sounds/tick.wav" },
    ["game.adjust"] = { "sample" },
    ["graphics.draw"] = { sample "Mesh" },
    ["graphics.flock"] = { sample "Flock" },
    ["graphics.image"] = { sample "Texture" },
    ["graphics.line"] = { points },
    ["graphics.measure"] = { "text" },
    ["graphics.ribbon"] = { points },
    ["graphics.segment"] = { { 0, 0, 1, 1 } },
    ["graphics.text"] = { "text" },
    ["graphics.texture"] = { "art/white.png" },
    ["level.move"] = { sample "Body", sample "Mode", after = 0.1 },
    ["model.load"] = { "emberwake:models/dragon.glb" },
    ["path.offset"] = { {}, 1 },
    ["ui.button"] = { "text" },
    ["ui.field"] = { "text" },
    ["ui.label"] = { "text" },
    ["ui.panel"] = { after = nothing },
    ["ui.slider"] = { "text", 1 },
  }
end

local objects, arguments

local function try_matching(pattern)
  for label in pairs(names.options) do
    local owner, separator, name = label:match("^(%w+)([.:])([%w_]+)$")
    if not tried[label] and label:find(pattern) then
      local given, object = arguments[label] or {}, separator == ":" and objects[owner][1]
      try(label, function(options)
        local all = object and { object, unpack(given) } or { unpack(given) }
        table.insert(all, label == "Model:animator" and { blend = { options } } or options)
        table.insert(all, given.after)
        local function call()
          (object or modules[owner])[name](unpack(all))
        end
        if owner == "ui" and name ~= "panel" then return ui.panel({ id = fresh_name() }, call) end
        call()
      end)
    end
  end
end

game.on("draw", function()
  if not objects then return end
  for _, pattern in ipairs { "^graphics", ":draw$", "^ui" } do
    try_matching(pattern)
  end
end)

test.case("options", function()
  test.start "empty"
  objects = samples()
  arguments = arguments_of(objects)
  test.fly(0.01)
  try_matching("")
end)
