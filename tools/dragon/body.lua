-- The trunk from neck to tail, the head, the crest and the legs.
local Skin = require "dragon.skin"
local colors = require "dragon.colors"
local skeleton = require "dragon.skeleton"
local stretch = require "dragon.membrane"
local vec3 = require "alula.vec3"

local at = skeleton.at

-- Where the eyelid's joint lies before the head is enlarged.
local EYE = (at "eyelid" - at "head" - { 0, 0, 0.08 }) / 1.3 + at "head"

local function between(a, b)
  return { [a] = 0.5, [b] = 0.5 }
end

local function trunk_curve()
  local rows = {
    { { 0, 0.68, -2.15 }, "head", 0.13, 0.15 },
    { at "neck3", between("neck2", "neck3"), 0.155, 0.18 },
    { at "neck2", between("neck1", "neck2"), 0.19, 0.22 },
    { at "neck1", between("body", "neck1"), 0.29, 0.33 },
    { { 0, -0.03, -0.52 }, "body", 0.42, 0.46 },
    { { 0, -0.01, -0.05 }, "body", 0.37, 0.39 },
    { at "hips", between("body", "hips"), 0.27, 0.28 },
    { { 0, 0.02, 0.75 }, "hips", 0.28, 0.27 },
  }
  for i, radius in ipairs { 0.215, 0.165, 0.13, 0.1, 0.078, 0.058, 0.04 } do
    local above = i == 1 and "hips" or "tail" .. i - 1
    rows[#rows + 1] = { at("tail" .. i), between(above, "tail" .. i), radius, radius * 1.1 }
  end
  rows[#rows + 1] = { at "tail7" + { 0, 0, 0.4 }, "tail7", 0 }
  return Skin.curve(rows)
end

local trunk = trunk_curve()

local function countershade(_, upness, segment)
  local band = segment % 2 == 0 and 1 or 0.72
  if upness < -0.5 then return colors.belly * band end
  return colors.flank:lerp(colors.back * band, math.max(upness, 0))
end

local function add_crest(skins)
  for i = 0, 20 do
    local t = 0.03 + i * 0.04
    local root, ahead = trunk(t), trunk(t - 0.01)
    local back = (root.at - ahead.at):normalized()
    local up = back:cross { 1, 0, 0 }
    local base, size = root.at + up * (root.height * 0.85), 0.1 + root.height * 0.45
    skins.ember:spike({ base, base + up * size + back * (size * 0.75) }, {
      bones = root.bones,
      width = size * 0.2,
      height = size * 0.5,
      up = back,
      color = colors.scarlet,
      tip = colors.gold,
    })
  end
end

local function add_skull(skins)
  local skull = Skin.curve {
    { { 0, 0.68, -1.93 }, "head", 0 },
    { { 0, 0.72, -2.08 }, "head", 0.22, 0.21 },
    { { 0, 0.73, -2.3 }, "head", 0.25, 0.21 },
    { { 0, 0.67, -2.52 }, "head", 0.16, 0.135 },
    { { 0, 0.63, -2.76 }, "head", 0.125, 0.095 },
    { { 0, 0.62, -2.9 }, "head", 0.115, 0.1 },
    { { 0, 0.56, -3.0 }, "head", 0 },
  }
  skins.hide:tube(skull, {
    segments = 6,
    sides = 8,
    paint = function(_, upness)
      return upness < -0.5 and colors.bone or colors.flank:lerp(colors.back, upness * 0.6)
    end,
  })
  local jaw = {
    { { 0, 0.58, -2.05 }, "jaw", 0.1 },
    { { 0, 0.55, -2.28 }, "jaw", 0.2, 0.11 },
    { { 0, 0.51, -2.56 }, "jaw", 0.13, 0.065 },
    { { 0, 0.49, -2.85 }, "jaw", 0.085, 0.05 },
    { { 0, 0.5, -2.93 }, "jaw", 0 },
  }
  skins.hide:tube(Skin.curve(jaw, colors.belly), { segments = 4, sides = 6 })
end

-- Part of a ball round the eye's centre, from one share of its radius along an axis to its pole.
local function add_cap(skin, cap)
  local rows, axis = {}, vec3(cap.axis):normalized()
  for i = 0, 3 do
    local angle = math.acos(cap.from) * (1 - i / 3)
    local width = cap.radius * math.sin(angle)
    local place = EYE + axis * (cap.radius * math.cos(angle))
    rows[i + 1] = { place, cap.bone, width * (cap.narrow or 1), width }
  end
  skin:tube(Skin.curve(rows, cap.color), { segments = 3, sides = 8 })
end

-- The lid lies within the skull, and shuts by half a turn about Z.
local function add_eye(skins)
  local gaze = { 1, 0.25, -0.55 }
  add_cap(
    skins.hide,
    { axis = gaze, from = -0.3, radius = 0.1, bone = "head", color = colors.iris }
  )
  add_cap(
    skins.hide,
    { axis = gaze, from = 0.8, radius = 0.107, narrow = 0.6, bone = "head", color = colors.pupil }
  )
  add_cap(skins.hide, {
    axis = { -1, -0.25, -0.4 },
    from = -0.02,
    radius = 0.118,
    bone = "eyelid",
    color = colors.flank,
  })
end

local function add_face(skins)
  local function horn(width, places)
    skins.hide:spike(
      places,
      { bones = "head", width = width, color = colors.horn, tip = colors.ivory }
    )
  end
  horn(
    0.1,
    { { 0.1, 0.82, -2.26 }, { 0.27, 1.02, -2.06 }, { 0.44, 1.16, -1.84 }, { 0.42, 1.44, -1.66 } }
  )
  -- A frill of three spines behind the cheek.
  local rays = {}
  for i, tip in ipairs { { 0.6, 0.94, -1.86 }, { 0.62, 0.66, -1.8 }, { 0.42, 0.42, -1.86 } } do
    rays[i] =
      Skin.curve({ { { 0.17, 0.68, -2.2 }, "head", 0.04 }, { tip, "head", 0 } }, colors.bone)
    skins.hide:tube(rays[i], { segments = 1, sides = 4 })
    if i > 1 then
      local shape = { scallop = 0.25, billow = 0, across = 2, along = 1, heat = 0.05 }
      stretch(skins.membrane, rays[i - 1], rays[i], shape)
    end
  end
  local brow = { { 0.12, 0.87, -2.28 }, { 0.11, 0.8, -2.56 } }
  skins.hide:spike(brow, { bones = "head", width = 0.09, height = 0.05, color = colors.back })
  add_eye(skins)
end

local function add_leg(hide, rows, bone)
  hide:tube(Skin.curve(rows, colors.back:lerp(colors.flank, 0.5)), {
    segments = #rows - 1,
    sides = 6,
    up = { 1, 0, 0 },
  })
  local ball = vec3(rows[#rows - 1][1])
  for toe = -1, 1 do
    local out = vec3(toe * 0.1, 0, -0.22 + math.abs(toe) * 0.04)
    local places = { ball, ball + out * 0.6 + { 0, 0.01, 0 }, ball + out * 1.1 + { 0, -0.07, 0 } }
    hide:spike(places, { bones = bone, width = 0.055, color = colors.back, tip = colors.ivory })
  end
end

local function add_legs(hide)
  add_leg(hide, {
    { { 0.12, 0.16, 0.82 }, "hips", 0.06 },
    { { 0.27, -0.08, 0.74 }, "thigh", 0.25, 0.16 },
    { at "shin", between("thigh", "shin"), 0.125, 0.1 },
    { at "foot", between("shin", "foot"), 0.07, 0.06 },
    { { 0.37, -0.83, 0.82 }, "foot", 0.075 },
    { { 0.37, -0.9, 0.8 }, "foot", 0 },
  }, "foot")
  add_leg(hide, {
    { { 0.18, 0.08, -0.68 }, "body", 0.05 },
    { { 0.32, -0.18, -0.62 }, "arm", 0.17, 0.12 },
    { at "forearm", between("arm", "forearm"), 0.09, 0.08 },
    { { 0.34, -0.83, -0.66 }, "hand", 0.065 },
    { { 0.34, -0.9, -0.68 }, "hand", 0 },
  }, "hand")
end

-- The head is drawn at a grown dragon's size. A young one's is larger, and reads from further away.
local function enlarged(skins, build)
  for _, skin in pairs(skins) do
    function skin.warp(place)
      return (place - at "head") * 1.3 + at "head" + { 0, 0, 0.08 }
    end
  end
  build(skins)
  for _, skin in pairs(skins) do
    skin.warp = nil
  end
end

return {
  along_spine = function(skins)
    skins.hide:tube(trunk, { segments = 30, sides = 8, paint = countershade })
    enlarged(skins, add_skull)
    add_crest(skins)
  end,
  right_side = function(skins)
    enlarged(skins, add_face)
    add_legs(skins.hide)
  end,
}
