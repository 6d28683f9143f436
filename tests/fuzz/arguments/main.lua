-- Calls every bound C function and method with wrong, huge and stale arguments. First it spoils one
-- place at a time: each argument, each item in one, and each option that scripts/types names. Then
-- it mixes the odd values that were accepted, on objects that they share. Only a crash is a failure.
-- Run it in an empty folder, with a sanitized build: alula run main.lua [MIXTURES [SEED]]
package.path = ("%s?.lua;%s../../?.lua;"):gsub("%%s", arg[0]:match("^.*/") or "") .. package.path

local archive = require "alula.native.archive"
local cast = require "cast"
local devices = require "alula.native.devices"
local display = require "alula.native.display"
local files = require "alula.base.files"
local members_of = require "support.members_of"
local mixer = require "alula.native.audio"
local order = require "alula.base.order"
local samples = require "samples"
local system = require "alula.native.system"
local values = require "values"

local LONGEST_LIST, CALLS_IN_A_MIXTURE = 3, 40

local function open_everything()
  if not display.info() then assert(display.open(samples.calls["native.display.open"][1][1])) end
  display.begin_frame(1)
  display.render()
  mixer.close()
  assert(mixer.open { loopback = true })
  assert(devices.open(true))
  for _, call in ipairs(samples.calls["native.devices.set_virtual"]) do
    devices.unplug_virtual(call[1])
    call[1] = devices.plug_virtual("xbox")
  end
end

local function option_names()
  local names = {}
  for _, folder in ipairs { "/scripts/types/", "/scripts/types/native/" } do
    for _, file in ipairs(assert(system.list(system.stock .. folder))) do
      local text = file:find("%.lua$") and files.read(system.stock .. folder .. file) or ""
      for _, pattern in ipairs { "@field ([%w_]+)", "([%w_]+)%??: " } do
        for name in text:gmatch(pattern) do
          names[name] = true
        end
      end
    end
  end
  return order.keys(names)
end

local function bound_functions()
  local found = {}
  for module in pairs(package.preload) do
    for name, fn in pairs(module:find("^alula%.") and require(module) or {}) do
      if type(fn) == "function" then found[module:sub(7) .. "." .. name] = { fn = fn } end
    end
  end
  -- It would take the files and the draw list away from all the others.
  found["native.context.enter"] = nil
  -- These take over standard output and the guards. No pack can reach them.
  for name in pairs(found) do
    if name:find("^native%.channel%.") or name:find("^native%.tracer%.") then found[name] = nil end
  end
  for _, class in ipairs(cast.classes()) do
    for name, member in pairs(members_of(cast.new()[class])) do
      local function read_property(object)
        return object[name]
      end
      found[class .. ":" .. name] =
        { fn = type(member) == "function" and member or read_property, class = class }
    end
  end
  return found
end

-- A copy of a sample, with real objects in it.
local function build(sample, objects)
  if getmetatable(sample) == "stand-in" then return sample.object or objects[sample.class] end
  if type(sample) ~= "table" then return sample end
  local copy = {}
  for key, item in pairs(sample) do
    copy[key] = build(item, objects)
  end
  return copy
end

local calls = 0

-- Each change is a `path` of keys into the arguments, and the `value` to put there.
local function attempt(call, changes, objects)
  objects = objects or cast.new()
  values.objects, calls = objects, calls + 1
  local arguments, holders = build(call.sample, objects), {}
  for i, change in ipairs(changes) do
    holders[i] = arguments
    for depth = 1, #change.path - 1 do
      holders[i] = holders[i][change.path[depth]]
    end
  end
  for i, change in ipairs(changes) do
    rawset(holders[i], change.path[#change.path], change.value)
  end
  local finished, result = pcall(call.fn, unpack(arguments, 1, call.sample.n))
  if finished then cast.use(objects, result) end
  if finished and call.class then cast.use(objects, rawget(objects, call.class)) end
  return finished, result
end

local function extended(path, key)
  local longer = { unpack(path) }
  table.insert(longer, key)
  return longer
end

local OPTIONS = option_names()

-- Adds the path of every place in `value` that could hold something else.
local function find_places(places, call, value, path)
  if type(value) ~= "table" or getmetatable(value) then return places end
  for key, item in order.pairs(value) do
    if key ~= "n" and (type(key) == "string" or key <= LONGEST_LIST or #path == 0) then
      table.insert(places, extended(path, key))
      find_places(places, call, item, extended(path, key))
    end
  end
  local function is_option(name)
    local _, problem = attempt(call, { { path = extended(path, name), value = print } })
    return not tostring(problem):find("no option")
  end
  if #path == 0 or value[1] or is_option("no_such_name") then return places end
  for _, name in ipairs(OPTIONS) do
    if value[name] == nil and is_option(name) then table.insert(places, extended(path, name)) end
  end
  return places
end

-- Gives the changes that were accepted.
local function spoil(call, odd_values)
  if call.name == "native.display.open" then display.close() end
  if call.name:find(":draw") then display.begin_frame(1) end
  local finished, problem = attempt(call, {})
  assert(finished, ("%s needs a sound call in samples.lua: %s"):format(call.name, problem))
  local accepted = {}
  for _, path in ipairs(find_places({}, call, call.sample, {})) do
    for i = 0, #odd_values do
      local change = { path = path, value = odd_values[i] }
      local is_a_wait = call.fn == system.sleep
        and type(change.value) == "number"
        and change.value <= 3600
      if not is_a_wait and attempt(call, { change }) then table.insert(accepted, change) end
    end
  end
  return accepted
end

local function show_frame()
  display.render()
  mixer.update()
  mixer.render(64)
  display.begin_frame(1)
end

local function pick(list)
  return list[math.random(#list)]
end

local function mix(mixable)
  local objects = cast.new()
  for _ = 1, CALLS_IN_A_MIXTURE do
    local call, changes = pick(mixable), {}
    for i = 1, math.random(4) do
      changes[i] = pick(call.accepted)
    end
    attempt(call, changes, objects)
  end
end

system.make_folder("folder")
assert(archive.write("a.zip", { { name = "a", bytes = "b" } }))
open_everything()
assert(display.screenshot("a.png"))
require("alula.native.watchdog").start()

local targets, odd_values, mixable = bound_functions(), values.make(), {}
for name in pairs(samples.calls) do
  assert(targets[name], "there is no " .. name)
end
for name, target in order.pairs(targets) do
  print(name)
  local is_native = name:find("^native")
  for _, sample in ipairs(samples.calls[name] or { { n = 0 } }) do
    local call = { name = name, fn = target.fn, class = target.class, sample = sample }
    if call.class then
      call.sample = { n = sample.n + 1, sample.self or samples.a(call.class), unpack(sample) }
    end
    call.accepted = spoil(call, odd_values)
    if not is_native and sample.n > 0 and call.accepted[1] then table.insert(mixable, call) end
  end
  if name:find("%.open$") or name:find("%.close$") or name:find("%.plug") then open_everything() end
  if name:find("^graphics") or name:find(":draw") or name:find("^sound") then show_frame() end
end

local seed = tonumber(arg[2]) or 0
for number = seed + 1, seed + (tonumber(arg[1]) or 100) do
  print("mixture " .. number)
  math.randomseed(number)
  mix(mixable)
  if number % 10 == 0 then show_frame() end
end
display.close()
mixer.close()
devices.close()
print(("%d classes, %d functions, %d calls"):format(#cast.classes(), #order.keys(targets), calls))
