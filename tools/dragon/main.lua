-- Makes Emberwake's dragon: build/alula run tools/dragon/main.lua [FILE.glb]
package.path = "tools/?.lua;" .. package.path
local Gltf = require "lib.gltf"
local Skin = require "dragon.skin"
local add_wing = require "dragon.wings"
local body = require "dragon.body"
local clips = require "dragon.clips"
local quat = require "alula.quat"
local skeleton = require "dragon.skeleton"

local function material(name, roughness, fields)
  fields.name = name
  fields.pbrMetallicRoughness = { metallicFactor = 0, roughnessFactor = roughness }
  return fields
end

local MATERIALS = {
  material("hide", 0.75, {}),
  material("membrane", 1, {
    doubleSided = true,
    emissiveFactor = { 0.22, 0.06, 0.01 },
    extensions = { KHR_materials_transmission = { transmissionFactor = 0.5 } },
  }),
  material("ember", 1, { emissiveFactor = { 1, 0.4, 0.08 } }),
}

local function append(list, ...)
  for _, number in ipairs { ... } do
    list[#list + 1] = number
  end
end

local function add_skeleton(gltf)
  local indices, binds = {}, {}
  for i, joint in ipairs(skeleton.joints) do
    local offset = joint.parent and joint.at - joint.parent.at or joint.at
    indices[i] = gltf:add("nodes", { name = joint.name, translation = { offset:unpack() } })
    append(binds, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -joint.at.x, -joint.at.y, -joint.at.z, 1)
    if joint.parent then
      local parent = gltf.json.nodes[joint.parent.index + 1]
      parent.children = parent.children or {}
      append(parent.children, joint.index)
    end
  end
  return gltf:add("skins", { joints = indices, inverseBindMatrices = gltf:accessor(binds, "MAT4") })
end

local function add_mesh(gltf)
  local skins = { hide = Skin.new(), membrane = Skin.new(), ember = Skin.new() }
  body.along_spine(skins)
  for _, skin in pairs(skins) do
    skin.paired = true
  end
  body.right_side(skins)
  add_wing(skins)

  local primitives = {}
  for i, look in ipairs(MATERIALS) do
    local skin = skins[look.name]
    primitives[i] = {
      material = gltf:add("materials", look),
      indices = gltf:accessor(skin.indices, "SCALAR", { component = "uint16_t" }),
      attributes = {
        POSITION = gltf:accessor(skin.positions, "VEC3", { bounded = true }),
        COLOR_0 = gltf:accessor(skin.colors, "VEC3"),
        JOINTS_0 = gltf:accessor(skin.joints, "VEC4", { component = "uint8_t" }),
        WEIGHTS_0 = gltf:accessor(
          skin.weights,
          "VEC4",
          { component = "uint8_t", normalized = true }
        ),
      },
    }
  end
  return gltf:add("meshes", { name = "dragon", primitives = primitives })
end

-- Pitch first, then yaw, then roll: a wing twists, is swept, and is lifted as a whole.
local function rotation_of(angles)
  local q = quat.around({ 0, 0, 1 }, math.rad(angles[3]))
    * quat.angles(math.rad(angles[2]), math.rad(angles[1]))
  return q.x, q.y, q.z, q.w
end

-- One that never changes keeps a single key.
local function sample(clip, poses, node, path, value_in)
  local track, changes = { node = node, path = path, times = {}, values = {} }, false
  local first = { value_in(poses[1]) }
  for i, pose in ipairs(poses) do
    append(track.times, (i - 1) / clip.keys * clip.seconds)
    for k, number in ipairs { value_in(pose) } do
      append(track.values, number)
      changes = changes or math.abs(number - first[k]) > 1e-6
    end
  end
  return changes and track or { node = node, path = path, times = { 0 }, values = first }
end

local function add_clip(gltf, clip)
  local poses, tracks = {}, {}
  for key = 0, clip.keys do
    poses[key + 1] = clip.pose_at(key / clip.keys)
  end
  for _, joint in ipairs(skeleton.joints) do
    if poses[1].angles[joint.name] then
      tracks[#tracks + 1] = sample(clip, poses, joint.index, "rotation", function(pose)
        return rotation_of(pose.angles[joint.name])
      end)
    end
  end
  if poses[1].rise then
    tracks[#tracks + 1] = sample(clip, poses, 0, "translation", function(pose)
      return 0, pose.rise, 0
    end)
  end
  gltf:clip(clip.name, tracks)
end

local gltf = Gltf.new()
gltf.json.extensionsUsed = { "KHR_materials_transmission" }
local skin = add_skeleton(gltf)
append(
  gltf.json.scenes[1].nodes,
  gltf:add("nodes", { name = "dragon", skin = skin, mesh = add_mesh(gltf) })
)
for _, clip in ipairs(clips) do
  add_clip(gltf, clip)
end

local file = assert(io.open(arg[1] or "scripts/emberwake/models/dragon.glb", "wb"))
assert(file:write(gltf:glb()))
assert(file:close())
