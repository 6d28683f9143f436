local audio = require "alula.audio"
local each = require "each"
local game = require "alula.game"
local level = require "alula.level"
local model = require "alula.model"
local names = require "names"
local test = require "alula.test"

local wrapped = {}
each(names.emberwake.hooks, function(hook)
  game.wrap("emberwake:" .. hook, function(inner, ...)
    wrapped[hook] = true
    return inner(...)
  end)
end)

local function holds(list, wanted)
  for _, value in ipairs(list) do
    if value == wanted then return true end
  end
end

test.case("definitions", function()
  for registry, defined in pairs(names.registries) do
    each(defined, function(name)
      assert(holds(game.names(registry), "emberwake:" .. name), registry .. " " .. name)
    end)
  end
end)

test.case("kinds and their options", function()
  for name, options in pairs(names.kinds) do
    local kind, required = game.lookup("kind", "emberwake:" .. name), {}
    each(options, function(option, choices, is_required)
      local label = name .. "." .. option
      assert(kind.options[option] ~= nil or kind.optional[option] or kind.required[option], label)
      for _, choice in ipairs(choices) do
        assert(
          not kind.choices[option] or holds(kind.choices[option], choice),
          label .. " " .. choice
        )
      end
      required[option] = is_required
    end)
    for option in pairs(kind.required) do
      assert(required[option], name .. " now requires " .. option)
    end
  end
end)

test.case("tunables", function()
  test.start "empty"
  each(names.emberwake.tunables, function(name, choices)
    local adjusted = false
    for _, change in ipairs { { add = 0 }, { set = false }, { set = choices[1] } } do
      adjusted = adjusted or pcall(game.adjust, "emberwake:" .. name, change)
    end
    assert(adjusted, name)
    for _, choice in ipairs(choices) do
      game.adjust("emberwake:" .. name, { set = choice })
      test.fly(0.01)
    end
  end)
end)

test.case("hooks", function()
  test.start "empty"
  test.fly(0.1)
  each(names.emberwake.hooks, function(hook)
    assert(wrapped[hook], hook)
  end)
end)

test.case("levels", function()
  each(names.emberwake.levels, function(name)
    assert(holds(level.names(), "emberwake:" .. name), name)
  end)
end)

-- The level "shaders" loads those that are neither sounds nor models.
test.case("assets", function()
  each(names.emberwake.assets, function(name)
    if name:find("^sounds/") then assert(audio.load("emberwake:" .. name)) end
    if name:find("^models/") then assert(model.load("emberwake:" .. name)) end
  end)
end)
