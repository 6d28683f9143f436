-- Small glTF documents to load.
package.path = "tools/?.lua;" .. package.path
local Gltf = require "lib.gltf"
local model = require "alula.model"
local quat = require "alula.quat"
local scratch = require "support.scratch"

local rigs = {}

function rigs.turn(degrees)
  local q = quat.around({ 0, 0, 1 }, math.rad(degrees))
  return { q.x, q.y, q.z, q.w }
end

-- A quad facing +Z with no normals, from (0, -0.25) to (length, 0.25).
local function strip(gltf, length)
  local corners = { 0, -0.25, 0, length, -0.25, 0, length, 0.25, 0, 0, 0.25, 0 }
  return {
    attributes = { POSITION = gltf:accessor(corners, "VEC3", { bounded = true }) },
    indices = gltf:accessor({ 0, 1, 2, 0, 2, 3 }, "SCALAR", { component = "uint16_t" }),
  }
end

-- Gives the document and its one primitive, which is a metre long.
function rigs.plank()
  local gltf = Gltf.new()
  local primitive = strip(gltf, 1)
  gltf:add("nodes", { name = "plank", mesh = gltf:add("meshes", { primitives = { primitive } }) })
  return gltf, primitive
end

local function hold(gltf, name, node, degrees)
  gltf:clip(
    name,
    { { node = node, path = "rotation", times = { 0 }, values = rigs.turn(degrees) } }
  )
end

-- An arm 2 m long along X. Its far end follows "hand", a metre out from "shoulder". The nodes are
-- base, shoulder, hand and skin. `component` is the type of its weights.
function rigs.arm(component)
  local gltf = Gltf.new()
  local primitive = strip(gltf, 2)
  local full = ({ uint8_t = 255, uint16_t = 65535 })[component] or 1
  local joints, weights, binds = {}, {}, {}
  for corner, far in ipairs { 0, 1, 1, 0 } do
    for k = 1, 4 do
      joints[corner * 4 - 4 + k] = k == 2 and 1 or 0
      weights[corner * 4 - 4 + k] = k == far + 1 and full or 0
    end
  end
  for i = 0, 31 do
    binds[i + 1] = i % 16 % 5 == 0 and 1 or i == 28 and -1 or 0
  end
  primitive.attributes.JOINTS_0 = gltf:accessor(joints, "VEC4", { component = "uint8_t" })
  primitive.attributes.WEIGHTS_0 =
    gltf:accessor(weights, "VEC4", { component = component, normalized = component and true })
  gltf:add("nodes", { name = "base", children = { 1, 3 } })
  gltf:add("nodes", { name = "shoulder", children = { 2 } })
  gltf:add("nodes", { name = "hand", translation = { 1, 0, 0 } })
  gltf:add(
    "nodes",
    { name = "skin", mesh = gltf:add("meshes", { primitives = { primitive } }), skin = 0 }
  )
  gltf:add("skins", { joints = { 1, 2 }, inverseBindMatrices = gltf:accessor(binds, "MAT4") })
  hold(gltf, "level", 1, 0)
  hold(gltf, "up", 1, 90)
  hold(gltf, "down", 1, -90)
  hold(gltf, "wrist", 2, 90)
  local sweep = { 0, 0, 0, 1, unpack(rigs.turn(90)) }
  gltf:clip("sweep", { { node = 1, path = "rotation", times = { 0, 2 }, values = sweep } })
  gltf:clip("wave", { { node = 2, path = "rotation", times = { 0, 0.4 }, values = sweep } })
  return gltf
end

function rigs.add_prop(gltf, parent)
  local mesh = gltf:add("meshes", { primitives = { strip(gltf, 0.5) } })
  local prop = gltf:add("nodes", { name = "prop", mesh = mesh, translation = { 1.5, 0, 0 } })
  gltf.json.nodes[parent + 1].children = { prop }
end

local folder

-- Gives its path. Call rigs.clean at the end.
function rigs.save(name, bytes)
  folder = folder or scratch.folder()
  scratch.write(folder .. "/" .. name, bytes)
  return folder .. "/" .. name
end

function rigs.load(gltf, options)
  return model.load(rigs.save("rig.glb", gltf:glb()), options)
end

function rigs.clean()
  folder = nil
  scratch.clean()
end

return rigs
