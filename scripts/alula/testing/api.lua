-- alula.test, which exists only under `alula test`. scripts/types/test.lua describes each function.
local check = require "alula.base.check"
local definitions = require "alula.script.definitions"
local flights = require "alula.testing.flights"
local levels = require "alula.sim.levels"
local loader = require "alula.sim.loader"
local order = require "alula.base.order"
local plain = require "alula.base.plain"
local snapshot = require "alula.sim.snapshot"
local vec3 = require "alula.vec3"
local version = require "alula.base.version"
local view = require "alula.base.view"

local LONGEST_FLIGHT = 3600
local SAVED = { required = { version = "string", storage = "table" } }

---@param value any
---@return string
local function show(value)
  if type(value) == "string" then return ("%q"):format(value) end
  if type(value) ~= "table" or getmetatable(value) then return tostring(value) end
  local parts = {}
  for key, item in order.pairs(value) do
    local text = plain.is_container(item) and not getmetatable(item) and "{...}" or show(item)
    table.insert(parts, type(key) == "number" and text or ("%s = %s"):format(key, text))
  end
  return "{" .. table.concat(parts, ", ") .. "}"
end

---@param test table
local function add_assertions(test)
  function test.equal(actual, expected)
    actual, expected = view.target(actual), view.target(expected)
    if plain.equal(actual, expected) then return end
    check.fail("expected %s, got %s", show(expected), show(actual))
  end

  function test.near(actual, expected, tolerance)
    check.value(tolerance, "number", "test.near: the tolerance")
    local gap = type(expected) == "number" and math.abs(actual - expected)
      or vec3(actual):distance(expected)
    if gap <= tolerance then return end
    check.fail("expected %s within %s, got %s", show(expected), tolerance, show(actual))
  end

  function test.raises(fn, text)
    local finished, message = pcall(check.value(fn, "function", "test.raises: the function"))
    if finished then check.fail("expected an error, got none") end
    if text and not tostring(message):find(text, 1, true) then
      check.fail("expected an error with %q, got %q", text, tostring(message))
    end
  end
end

---@class alula.Case
---@field name string
---@field run function
---@field saved? alula.Stored

---@param sim alula.Simulation
---@param pack alula.Pack
---@param cases alula.Case[] filled as the spec declares them
---@return table
return function(sim, pack, cases)
  local test, heard = {}, {}
  add_assertions(test)

  function sim.host.on_event(event, data)
    heard[event] = heard[event] or {}
    table.insert(heard[event], data == nil or plain.copy(data))
  end

  ---@param what string
  local function check_in_case(what)
    if sim.code.loading then check.fail("%s belongs inside a test.case", what) end
  end

  function test.case(name, run, saved)
    check.value(name, "string", "test.case: the name")
    check.value(run, "function", "test.case: the body")
    saved = saved and check.options(saved, SAVED, "test.case: the save")
    if saved and not version.parse(saved.version) then
      check.fail('test.case: "%s" is no version, such as "1.2.0"', saved.version)
    end
    table.insert(cases, { name = name, run = run, saved = saved })
  end

  function test.start(name, data)
    check_in_case("test.start")
    name = definitions.qualify(pack, check.value(name, "string", "test.start: the level"))
    data = levels.check_data(data, "test.start: the data")
    if not levels.start(sim, name, data) then check.fail("the level %s did not start", name) end
  end

  function test.fly(seconds, pilot)
    check_in_case("test.fly")
    if check.value(seconds, "number", "test.fly: seconds") > LONGEST_FLIGHT then
      check.fail("test.fly: a flight can last %d s at most", LONGEST_FLIGHT)
    end
    return flights.fly(sim, seconds, type(pilot) == "function" and pilot or function()
      return pilot
    end, pack)
  end

  function test.masher(seed)
    return flights.random_pilot(sim, check.value(seed or 0, "number", "test.masher: the seed"))
  end

  function test.events(event)
    return plain.copy(heard[definitions.qualify(pack, event)] or {})
  end

  function test.reload()
    check_in_case("test.reload")
    loader.reload(sim, order.keys(sim.code.files))
  end

  function test.snapshot()
    local saved = snapshot.take(sim)
    return {
      restore = function()
        snapshot.restore(sim, saved)
      end,
    }
  end

  return test
end
