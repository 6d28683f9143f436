-- The right wing and tail fin: bones, and membranes stretched between them.
local Skin = require "dragon.skin"
local colors = require "dragon.colors"
local skeleton = require "dragon.skeleton"
local stretch = require "dragon.membrane"

local at = skeleton.at

local function rib(rows)
  return Skin.curve(rows, colors.bone)
end

local function finger(number, tip, width)
  local base, knuckle = "finger" .. number, "knuckle" .. number
  return rib {
    { at "wrist", base, width },
    { at(knuckle), { [base] = 0.5, [knuckle] = 0.5 }, width * 0.7 },
    { tip, knuckle, 0.012 },
  }
end

local function add_arm(hide)
  local arm = Skin.curve({
    { { 0.1, 0.16, -0.55 }, "body", 0.24, 0.17 },
    { at("shoulder"):lerp(at "elbow", 0.35), "shoulder", 0.16, 0.125 },
    { at "elbow", { shoulder = 0.5, elbow = 0.5 }, 0.095, 0.085 },
    { at("elbow"):lerp(at "wrist", 0.45), "elbow", 0.09, 0.075 },
    { at "wrist" + { -0.08, 0, 0.04 }, "elbow", 0.07 },
    { at "wrist" + { 0.04, 0, 0 }, "wrist", 0.095 },
    { at "wrist" + { 0.18, 0, 0.01 }, "wrist", 0 },
  }, colors.back)
  hide:tube(arm, { segments = 6, sides = 6 })
  local thumb = { at "wrist", at "wrist" + { 0.02, 0.1, -0.2 }, at "wrist" + { 0.16, 0.1, -0.38 } }
  hide:spike(thumb, { bones = "wrist", width = 0.07, color = colors.horn, tip = colors.ivory })
end

local function add_wing(skins)
  local spur_tip = { 1.12, 0.14, 0.98 }
  local bones = {
    finger(1, at "wingtip", 0.07),
    finger(2, { 3.1, 0.26, 0.72 }, 0.048),
    finger(3, { 2.14, 0.16, 1.02 }, 0.048),
    rib {
      { at "elbow", "spur", 0.05 },
      { { 1.1, 0.32, 0.3 }, "spur", 0.034 },
      { spur_tip, "spur", 0.012 },
    },
  }
  for _, bone in ipairs(bones) do
    skins.hide:tube(bone, { segments = 6, sides = 4 })
  end
  add_arm(skins.hide)

  local forearm = rib { { at "wrist", "elbow" }, { at "elbow", "elbow" } }
  local function forearm_and_spur(t)
    return t < 1 / 3 and forearm(t * 3) or bones[4]((t - 1 / 3) * 1.5)
  end
  local flank = rib {
    { at "shoulder", "body" },
    { { 0.24, 0.2, 0.2 }, "body" },
    { { 0.16, 0.12, 0.95 }, "hips" },
  }
  local panel = { scallop = 0.2, billow = 0.1, across = 6, along = 6 }
  stretch(skins.membrane, bones[1], bones[2], panel)
  stretch(skins.membrane, bones[2], bones[3], panel)
  stretch(skins.membrane, bones[3], forearm_and_spur, panel)
  stretch(
    skins.membrane,
    bones[4],
    flank,
    { scallop = 0.24, billow = 0.05, across = 6, along = 4, heat = 0.04 }
  )
  local upper_arm = rib { { at "elbow", "elbow" }, { { 0.24, 0.22, -0.72 }, "body" } }
  local lower_arm = rib { { at "elbow", "elbow" }, { at "wrist", "elbow" } }
  stretch(
    skins.membrane,
    upper_arm,
    lower_arm,
    { scallop = 0.2, billow = 0, across = 3, along = 1, heat = -0.5 }
  )
end

-- A shallow V, so that it shows from the side too.
local function add_tail_fin(skins)
  local root = at "tail6"
  local function ray(tip, bone)
    return rib { { root, "tail6", 0.025 }, { root + tip, bone, 0.006 } }
  end
  local rays = {
    ray({ 0.5, 0.3, 0.42 }, "tail6"),
    ray({ 0.3, 0.17, 0.8 }, "tail7"),
    ray({ 0, 0, 1 }, "tail7"),
  }
  for i = 1, 2 do
    skins.hide:tube(rays[i], { segments = 1, sides = 4 })
    stretch(
      skins.membrane,
      rays[i],
      rays[i + 1],
      { scallop = 0.22, billow = 0.02, across = 4, along = 2, heat = 0.15 }
    )
  end
end

return function(skins)
  add_wing(skins)
  add_tail_fin(skins)
end
