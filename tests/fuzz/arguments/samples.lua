-- Sound calls of each function and method, which main.lua then spoils. One that needs no arguments
-- needs no sample. `a "world"` stands for an object of that class.
local function a(class, object)
  return setmetatable({ class = class, object = object }, { __metatable = "stand-in" })
end

local POINT, TURN = { 0, 0, -4 }, { 0, 0, 0, 1 }
local RING = { 0, 0, 4, 0, 4, 4, 0, 4 }
local SHAPES = { { RING, { 1, 1, 2, 1, 2, 2 } } }
local VERTICES = { 0, 0, -2, 1, 0, -2, 0, 1, -2 }
local LINE = { { 0, 0, -4 }, { 1, 0, -5 }, { 2, 1, -6 } }

local FILTER = { layers = { "default", "craft" }, ignore = { a "collider", a "body", "glass" } }

local function three_numbers()
  return 1, 2, 3
end

local function velocity()
  return { 0, 0, -20 }
end

local function repeated(count, value)
  local list = {}
  for i = 1, count do
    list[i] = value
  end
  return list
end

local calls = {}

local function call(names, ...)
  for name in names:gmatch("[^,%s][^,]*") do
    calls[name] = calls[name] or {}
    table.insert(calls[name], { n = select("#", ...), ... })
  end
end

call("path.union", SHAPES)
call("path.difference, path.intersection", SHAPES, { { { 1, 1, 9, 1, 9, 9 } } })
call("path.offset", SHAPES, 1, { fillet = 1 })
call("path.track", RING)
call("track:at", 1)
call("track:nearest", 1, 1)

call("spline.new", LINE, { closed = true })
call("spline:at, spline:points", 1)
call("spline:nearest", POINT)
call("noise.new", {})
call("noise:at", 1, 2, 3)
call("ease.at", "out_bounce", 0.5)

local DISC = { at = { 9, 1, 9 }, radius = 5, falloff = 5, roughness = 1, raise = 2, noise = {} }
local STEPS = { DISC, { carve = 0, along = LINE, radius = 3 }, { erode = 2 }, { terrace = 2 } }
local MARKS =
  { { paint = "red", patches = {} }, { hole = true, at = POINT, radius = 9 }, { smooth = 1 } }
call("terrain.generate", { size = 40, samples = 5, steps = STEPS })
call("terrain.load", "a.png", { size = 40, height = 5, paint = "a.png", holes = "a.png" })
call("terrain:edit", MARKS)
call("terrain:height, terrain:normal, terrain:paint, terrain:covers, water:covers", 1, 1)
call("terrain:encode", "paint")
call("terrain:draw", { material = a "terrain material" })
call("terrain:scatter", { count = 3, at = { 9, 0, 9 }, radius = 9 })
call("terrain.material", { { texture = a "texture" }, { paint = "red" } })
call("terrain.water, water:collider, water:draw, scatter:collider", {})
call("water:height", 1, 1, 1)
call("scatter:item", 1)
call("scatter:draw", a "mesh", { far_mesh = a "mesh" })
call("scatter:draw", a "model", {})
call(
  "world:add, collider:set",
  { shape = "terrain", terrain = a "terrain", position = { -9, -4, -9 } }
)
call("world:add", { shape = "scatter", scatter = a "scatter" })

call("physics.world", {})
call("world:add, collider:set", { shape = "box" })
call("world:add", { shape = "sphere" })
call("world:add", { shape = "capsule" })
call("world:add", { shape = "cylinder" })
call("world:add", { shape = "prism", outline = RING })
call("world:add", { shape = "mesh", vertices = VERTICES, indices = { 1, 2, 3 } })
call("world:add", { shape = "heightfield", heights = { 0, 1, 0, 1 }, columns = 2 })
call("world:sweep", { 0, 1, 0 }, { 0, -4, -4 }, 0.5)
call("world:add, collider:set", { shape = "box", follows = a "body", layer = "craft" })
call("world:sweep", { 0, 1, 0 }, { 0, -4, -4 }, 0.5, FILTER)
call("world:cast", 0, 1, 0, 0, -4, -4, 0.5, FILTER)
call("world:cast_all", { 0, 1, 0, 0, -4, -4 }, {}, 0.5, FILTER)
call("world:nearest, world:overlap", POINT, 5, FILTER)
call("world:colliders, body:set, rig:set, shot pool:set", FILTER)
call("world:nearest, world:overlap, flock:near, flock:collect", POINT, 5)
call("world:section, world:tracks", { origin = { 0, -1, 0 } })

call("flight.body, body:set, flight.hover, flight.orbit, flight.walk, mode:set", {})
call("flight.cruise", { walls = "ride" })
call("flight.glide", { curve = { { -1, 1 }, { 1, -1 } } })
call("flight.aerobatic", { gravity = 10, drag = 0.01, stall_speed = 9, level_response = 1 })
call("flight.custom", { step = velocity })
call("body:step", a "mode", { yaw = 1 }, 0.1, a "world")
call("body:push, graphics.project", POINT)
call("body:track, body:pose, rig:view", 0.5)

call("shots.new", { turn_rate = 1, gravity = 10 })
call("shot pool:fire", { owner = a "body", target = a "collider" })
call("shot pool:step", 0.1, a "world")
call("shot pool:position", 1, 0.5)
call("shots.lead", { 0, 0, 0 }, POINT, { 1, 0, 0 }, 100, 10)
call("graphics.shots", a "shot pool", { length = 2 })

call("pilot.new, pilot:set", { skill = 0.5, keep_apart = 5, shot_speed = 100 })
local GOALS =
  { pursue = a "body", route = a "spline", leader = a "body", slot = POINT, weights = {} }
call("pilot:steer", a "body", a "mode", GOALS, 0.1, a "world")

call("camera.rig, rig:set", { view = "cockpit" })
call("camera.rig, rig:set", { view = "chase" })
call("rig:look, graphics.ray", 1, 1)
call("rig:step", { anchor = POINT, rotation = TURN }, 0.1, a "world")

call("flock.new, flock:set", { formation = three_numbers })
call("flock:add, flock:scatter", {})
call("flock:motion", "wave", { jitter = { 1, 1, 1 } })
call("flock:change", 1, { motion = "none" })
call("flock:remove", 1)
call("flock:position", 1, 0.5)
call("flock:step", { position = POINT, rotation = TURN }, 0.1)
call("flock:count, flock:ids", "following")
call("flock:send", { to = POINT })

call("graphics.mesh", {
  vertices = VERTICES,
  indices = { 1, 2, 3 },
  joints = repeated(12, 1),
  weights = repeated(12, 0.25),
})
call(
  "graphics.mesh",
  { vertices = VERTICES, normals = VERTICES, colors = repeated(9, 1), uvs = repeated(6, 0) }
)
call("graphics.primitive", { shape = "capsule", height = 3 })
call("graphics.texture", "a.png", {})
call("graphics.font", "absent.otf")
call("graphics.material, material:set", { uniforms = { tint = { 1, 1, 1 } } })
call("graphics.camera, graphics.sky, graphics.rectangle, graphics.circle", {})
call(
  "graphics.light, graphics.ground_shadow, graphics.gloom, graphics.sprite, model:draw, animator:draw",
  { position = POINT }
)
call("graphics.particles", { position = POINT, count = 2 })
call("graphics.draw", a "mesh", { position = POINT })
call("graphics.flock", a "flock", { colors = { wave = "#ffffff" } })
call("graphics.ribbon, graphics.line", LINE, {})
call("graphics.text, graphics.measure", "A é\nb", { width = 50 })
call("graphics.segment", { 0, 0, 9, 9 }, {})
call("graphics.image", a "texture", { region = { 0, 0, 1, 1 } })

call("model.load", "absent.glb", { placeholder = true })
call("model:joint, animator:joint, model:node, model:part", "tail1")
call("model:only", { "tail1", 2 })
call("model:draw", "tail1", {})
call(
  "model:animator",
  { idle = "hover", go = { { clip = "walk", at = { 0, 1 } }, { clip = "run", at = { 1, 0 } } } }
)
call("animator:update", 0.1, { state = "go", at = 0.5 })
call("animator:morph", "Tall", 0.5)
local MORPHING = require("alula.model").load("tests/samples/harbour.glb")
calls["animator:morph"][1].self = a("animator", MORPHING:animator {})
call("animator:layer", "flap", {})
call("animator:bend", "tail1", TURN)

call("audio.load", "absent.wav", { placeholder = true })
call("sound:play, sound:loop", { position = POINT })

call("native.archive.open", "a.zip")
call("native.archive.write", "b.zip", { { name = "a", bytes = "b" } })
call("zip:entry, zip:read, native.audio.render, native.state.random_at", 1)
call("native.audio.open", { loopback = true })
call("native.audio.mute, native.audio.pause, native.devices.capture_mouse", false)
call("native.audio.set_volume", "music", 1)
call("native.devices.open, native.devices.accept_text", true)
call("native.devices.plug_virtual", "xbox")
call("native.devices.unplug_virtual, native.devices.virtual_rumble", 99)
call("native.display.show_progress", 0.5, 8, 8)
call("native.devices.controls", "pad")
call("native.devices.key_label, native.devices.copy_to_clipboard", "a")
call("native.devices.rumble", 1, 1, 1)
call("native.devices.set_virtual", 0, "leftx", 1)
call("native.display.set", { quality = "low" })
call("native.display.open", { offscreen = true, width = 8, height = 8, quality = "low" })
call("native.display.begin_frame, native.system.sleep, native.system.log2", 0)
call("native.display.screenshot", "b.png")
call("native.display.keep_drawn", false)
call("native.display.draw_into", 1, 2)
call("native.display.pixel", 0, 0)
call("native.colliders.triangles", a "collider", { 0, 0, 0 }, 10, 100)
call("native.lock.take, native.watchdog.note_stalls", "note")
call("native.state.save, native.state.serial, native.state.is_container", a "flock")
call("native.state.restore", a "world", a "world")
call("native.state.digest, native.state.digest_tree, native.state.seed", { 1, "a" })
call("native.system.kind, native.system.size, native.system.stamp, native.system.resolve", "a.zip")
call("native.system.list, native.system.make_folder, watch:add", "folder")
call("native.system.replace, native.system.spelling_distance", "a.txt", "b")
call("native.system.rename", "c.txt", "d.txt")
call("native.system.remove, native.system.make_executable", "d.txt")
call("native.icon.pixels", "not an image", "a.png", 4)
call("native.icon.show", "not an image", "a.png")
call("native.state.table_kind, native.state.creation", {})
call("native.state.properties", a "flock")
call("native.utf8.char", 233, 26085)
call("native.utf8.codepoint, native.utf8.len, native.utf8.offset", "aé日", 1, 2)
call("native.utf8.codes", "aé日")
call("native.watchdog.adopt", {}, {})
call("native.watchdog.admit", {}, "p")
call("native.watchdog.call, native.watchdog.enter, native.watchdog.load", three_numbers, 1)
call("native.watchdog.on_progress", three_numbers)
call("native.watchdog.limit_memory", 512)

return { calls = calls, a = a }
