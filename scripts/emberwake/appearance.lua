-- Draws the dragon. To draw another model, wrap the hook "appearance" and give it a look made by
-- `require("emberwake:appearance").look`.
local Figure = require "figure"
local coats = require "art.coats"
local dragon = require "dragon"
local ease = require "alula.ease"
local expression = require "expression"
local game = require "alula.game"
local graphics = require "alula.graphics"
local level = require "alula.level"
local quat = require "alula.quat"
local top_speed = require("modes.glide").max_speed
local wardrobe = require "wardrobe"

local appearance = {}

---@class emberwake.Look
---@field model alula.Model
---@field states? table<"glide"|"hover"|"ride"|"walk", alula.AnimationState> "glide" stands in for the others
---@field flap? string the clip of one wingbeat
---@field wingtips? string[] the joints that trails stream from
---@field tail? string[] the joints that lag through turns, from the root
---@field neck? string[] the joints that turn it to look at things, ending with the head
---@field jaw? string the joint that opens its mouth
---@field eyelids? string[] the left and right joints that shut its eyes, by half a turn about Z
---@field scale? number 1
---@field yaw? number radians that turn it to face −Z; 0

-- The metatable of each look that has been checked.
local CHECKED = {}

local read_look = game.checker({
  options = { states = {}, wingtips = {}, tail = {}, neck = {}, eyelids = {}, scale = 1, yaw = 0 },
  optional = {
    model = "any",
    flap = "any",
    states = "table",
    wingtips = "table",
    tail = "table",
    neck = "table",
    jaw = "string",
    eyelids = "table",
  },
  ranges = { scale = { -1e4, 1e4 } },
}, "a look")

---Checks a look, so that a mistake is reported where it is made.
---@param options emberwake.Look
---@return emberwake.Look
function appearance.look(options)
  local look = read_look(options)
  if getmetatable(look.model) ~= "model" then error("a look needs a model", 2) end
  if next(look.states) and not look.states.glide then error("a look's states need a glide", 2) end
  local trial = Figure.new(look)
  trial:flap()
  trial:drag_tail(quat(), 0)
  trial:express { turn = quat(), gape = 0, blink = 0 }
  for _, joint in ipairs(look.wingtips) do
    trial.animator:joint(joint)
  end
  return setmetatable(look, CHECKED)
end

local gliding = {}
for speed, share in pairs { slow = 0.42, fast = 1 } do
  for slope, pitch in pairs { dive = -0.85, level = 0, climb = 0.6 } do
    for way, turn in pairs { right = -1, straight = 0, left = 1 } do
      table.insert(
        gliding,
        { clip = speed .. "_" .. slope .. "_" .. way, at = { share, pitch, turn } }
      )
    end
  end
end

local MODEL = require "models.dragon"

-- A pack may have replaced the model with one that has no face.
local has = {}
for _, node in ipairs(MODEL:nodes()) do
  has[node.name] = true
end

local DRAGON = appearance.look {
  model = MODEL,
  neck = has.neck2 and has.neck3 and has.head and { "neck2", "neck3", "head" } or nil,
  jaw = has.jaw and "jaw",
  eyelids = has["eyelid.L"] and has["eyelid.R"] and { "eyelid.L", "eyelid.R" } or nil,
  states = {
    glide = gliding,
    hover = "hover",
    ride = { { clip = "ride_left", at = -1 }, { clip = "ride_right", at = 1 } },
    walk = { { clip = "stand", at = 0 }, { clip = "walk", at = 2.5 }, { clip = "run", at = 8 } },
  },
  scale = 0.88,
  flap = "flap",
  wingtips = { "wingtip.L", "wingtip.R" },
  tail = { "tail1", "tail2", "tail3", "tail4", "tail5", "tail6", "tail7" },
}

local last_wrapped = {}

local choose_look = game.hook("appearance", function()
  return DRAGON
end, function(look)
  if not look or getmetatable(look) == CHECKED then return look end
  if look ~= last_wrapped.given then
    last_wrapped = { given = look, checked = appearance.look(look) }
  end
  return last_wrapped.checked
end)

---A figure of the dragon as packs have dressed it: this one, if it still is.
---@param figure? emberwake.Figure
---@return emberwake.Figure
function appearance.figure(figure)
  local look = choose_look() or DRAGON
  return figure and figure.look == look and figure or Figure.new(look)
end

local HOVERING = { ["emberwake:hover"] = true, ["emberwake:orbit"] = true }
local FLASH_SECONDS, NECK = 0.3, 2.4

-- Only a cache: after a reload or a rewind it settles within a second.
local shown = { time = 0, flapped = -1, knocked = -1, far = 0 }

---@param body alula.Body
---@return "glide"|"hover"|"ride"|"walk"
local function state_of(body)
  if dragon.mode:find "walk$" then return body.grounded and "walk" or "hover" end
  return body.riding and "ride" or HOVERING[dragon.mode] and "hover" or "glide"
end

---@param body alula.Body
---@param alpha number
---@return emberwake.Flight
local function flight_of(body, alpha)
  local position, rotation = body:pose(alpha)
  local state, spin = state_of(body), dragon.spin
  local spun = spin and (level.time + (alpha - 1) / 120 - spin.began) / spin.seconds or 1
  if spin and spun < 1 then
    local angle = 2 * math.pi * ease.at("out_quad", spun)
    rotation = rotation * quat.angles(0, spin.pitch * angle, spin.roll * angle)
  end
  -- The body is a small sphere, so on foot the head would reach into a wall.
  local wall = dragon.on_foot and level.world:sweep(position, position + body.forward * NECK, 0.2)
  if wall and wall.normal.y < 0.6 then
    position = position - body.forward * (NECK * (1 - wall.fraction))
  end
  local cheer = expression.cheer(alpha)
  if cheer > 0 then
    state, position = "hover", position + { 0, 3 * math.sin(math.pi * cheer), 0 }
    rotation = rotation * quat.angles(2 * math.pi * ease.at("in_out_sine", cheer))
  end
  return {
    position = position,
    rotation = rotation,
    state = state,
    speed = state == "walk" and body.speed or body.speed / top_speed.value,
    pitch = body.pitch,
    turn = body.turning,
    wall = body.riding and (body.riding.normal:dot(rotation:rotate { 1, 0, 0 }) > 0 and -1 or 1),
  }
end

game.on("level_start", function()
  shown.figure = nil
end)

game.on("flapped", function()
  shown.flapped = game.time
end)

game.on("knocked", function()
  shown.knocked = game.time
end)

game.on("draw", function(alpha)
  local body = dragon.body
  if not body then return end
  -- By the game's clock, so that it stops with a pause and slows with the game.
  local time = game.time + alpha / 120
  local seconds = math.max(0, time - shown.time)
  local figure, flight = appearance.figure(shown.figure), flight_of(body, alpha)
  if math.abs(time - shown.flapped) < 0.2 then figure:flap() end
  shown.figure, shown.time, shown.flapped = figure, time, -1

  -- The side-on camera stands far off, so there the dragon is drawn larger and brighter.
  local far = dragon.side_on and (dragon.on_foot and 0.4 or 1) or 0
  shown.far = far + (shown.far - far) * math.exp(-3 * seconds)
  flight.size = math.max(1, 1.6 * shown.far)
  local flash = math.max(0, 1 - math.abs(time - shown.knocked) / FLASH_SECONDS)

  figure:follow(flight, seconds)
  figure:express(expression.face(flight, time, seconds))
  local coat = figure.look == DRAGON and wardrobe.tint() and coats[game.storage.worn] or nil
  figure:draw {
    material = coat,
    color = not coat and wardrobe.tint() or nil,
    glow = 2 * flash + 0.7 * shown.far,
  }
  expression.draw_breath(figure)
  figure:draw_trails(body.speed / top_speed.value, time)
  graphics.ground_shadow { position = flight.position }
end)

local GHOSTLY = graphics.material { shader = "art/ghost.frag", blend = "alpha", two_sided = true }

---@class emberwake.Ghost
---@field figure? emberwake.Figure
local Ghost = {}
Ghost.__index = Ghost

---@param pose { position: alula.Vec3, rotation: alula.Quat, speed: number? }
---@param seconds number since the last frame
function Ghost:draw(pose, seconds)
  local speed, rotation = pose.speed or 24, pose.rotation
  self.figure = appearance.figure(self.figure)
  self.figure:follow({
    position = pose.position,
    rotation = rotation,
    state = speed < 10 and "hover" or "glide",
    speed = speed / top_speed.value,
    pitch = select(2, rotation:rotate({ 0, 0, -1 }):angles()),
    turn = rotation:rotate({ 1, 0, 0 }).y,
  }, seconds)
  self.figure:draw { material = GHOSTLY }
end

---A translucent dragon to draw anywhere. It is a cache, and no part of the state.
---@return emberwake.Ghost
function appearance.ghost()
  return setmetatable({}, Ghost)
end

return appearance
