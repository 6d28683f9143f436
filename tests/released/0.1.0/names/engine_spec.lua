local each = require "each"
local game = require "alula.game"
local names = require "names"
local player = require "emberwake:player"
local samples = require "samples"
local test = require "alula.test"

-- Reading a global that does not exist is an error.
-- stylua: ignore
local GLOBALS = {
  _VERSION, assert, error, getmetatable, ipairs, next, pairs, pcall, print, rawequal, rawget, rawset,
  require, select, setmetatable, tonumber, tostring, type, unpack, xpcall,
}
local LIBRARIES = { bit = bit, coroutine = coroutine, math = math, string = string, table = table }

local modules = {}
for name in pairs(names.functions) do
  modules[name] = require(name)
end

for device, controls in pairs(names.controls) do
  each(controls, function(control)
    game.define("action", device .. "_" .. control, { [device] = control })
  end)
end

each(names.engine.types, function(name)
  game.define("kind", "takes_" .. name, { optional = { value = name } })
end)

-- `alula check` warns of a handler for an event that nothing emits.
local heard = {}
each(names.engine.events, function(event)
  game.on(event, function()
    heard[event] = true
  end)
end)

test.case("Lua's globals and libraries", function()
  test.equal(#GLOBALS, select(2, names.engine.globals:gsub("%S+", "")))
  for library, members in pairs(names.libraries) do
    each(members, function(name)
      assert(LIBRARIES[library][name], library .. "." .. name)
    end)
  end
end)

test.case("functions and methods", function()
  test.start "empty"
  for module, functions in pairs(names.functions) do
    each(functions, function(name)
      assert(type(modules[module][name]) == "function", module .. "." .. name)
    end)
  end
  local objects = samples()
  for class, methods in pairs(names.methods) do
    each(methods, function(name)
      assert(type(objects[class][1][name]) == "function", class .. ":" .. name)
    end)
  end
  each(names.engine.follower_states, function(state)
    test.equal(objects.Flock[1]:count(state), 0)
  end)
end)

test.case("fields", function()
  test.start "empty"
  test.fly(0.5)
  test.fly(0.1, { ["emberwake:lock"] = true })
  assert(player.target)
  local objects = samples()
  for owner, fields in pairs(names.fields) do
    each(fields, function(name)
      local is_there = false
      for _, object in ipairs(objects[owner] or { modules[owner] }) do
        is_there = is_there or object[name] ~= nil
      end
      assert(is_there, owner .. "." .. name)
    end)
  end
end)

test.case("the events of a run", function()
  test.start "empty"
  test.fly(0.1)
  test.start "empty"
  assert(heard.tick and heard.draw and heard.level_start and heard.level_end)
end)
