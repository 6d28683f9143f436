-- The dragon's joints, standing with its wings spread. It faces −Z, and its feet are at y = −0.9.
-- No joint is rotated at rest, so every pose is written about the same axes.
local vec3 = require "alula.vec3"

local skeleton = { joints = {}, by_name = {}, TAIL_JOINTS = 7 }

local function add(name, parent, at)
  local joint = { name = name, parent = skeleton.by_name[parent], at = vec3(at) }
  joint.index = #skeleton.joints
  table.insert(skeleton.joints, joint)
  skeleton.by_name[name] = joint
end

-- Takes the place of the right one.
local function add_pair(name, parent, at)
  for _, side in ipairs { ".R", ".L" } do
    local above = skeleton.by_name[parent] and parent or parent .. side
    add(name .. side, above, { side == ".R" and at[1] or -at[1], at[2], at[3] })
  end
end

add("body", nil, { 0, 0, 0 })
add("neck1", "body", { 0, 0.08, -0.95 })
add("neck2", "neck1", { 0, 0.26, -1.38 })
add("neck3", "neck2", { 0, 0.5, -1.72 })
add("head", "neck3", { 0, 0.66, -2.05 })
add("hips", "body", { 0, 0.03, 0.4 })
for i = 1, skeleton.TAIL_JOINTS do
  add("tail" .. i, i == 1 and "hips" or "tail" .. i - 1, { 0, 0, 0.66 + i * 0.39 })
end

add_pair("shoulder", "body", { 0.26, 0.25, -0.52 })
add_pair("elbow", "shoulder", { 1.0, 0.42, -0.36 })
add_pair("wrist", "elbow", { 1.75, 0.6, -1.02 })
add_pair("spur", "elbow", { 1.0, 0.42, -0.36 })
for i, knuckle in ipairs { { 2.8, 0.64, -0.9 }, { 2.6, 0.52, -0.25 }, { 2.06, 0.46, 0.0 } } do
  add_pair("finger" .. i, "wrist", { 1.75, 0.6, -1.02 })
  add_pair("knuckle" .. i, "finger" .. i, knuckle)
end
add_pair("wingtip", "knuckle1", { 3.85, 0.46, -0.1 })

add_pair("thigh", "hips", { 0.22, -0.02, 0.78 })
add_pair("shin", "thigh", { 0.37, -0.38, 0.54 })
add_pair("foot", "shin", { 0.37, -0.58, 0.92 })
add_pair("arm", "body", { 0.26, -0.12, -0.64 })
add_pair("forearm", "arm", { 0.36, -0.48, -0.48 })
add_pair("hand", "forearm", { 0.34, -0.81, -0.66 })

add("jaw", "head", { 0, 0.54, -2.08 })
add_pair("eyelid", "head", { 0.215, 0.79, -2.42 })

---@param name string of a joint on the spine, or of a pair, for its right one
---@return alula.Vec3
function skeleton.at(name)
  return (skeleton.by_name[name] or skeleton.by_name[name .. ".R"]).at
end

return skeleton
