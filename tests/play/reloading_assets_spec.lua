-- The real binary, as each kind of file that is not a plain script is saved, broken and mended.
package.path = "tools/?.lua;" .. package.path
local Process = require "support.process"
local display = require "alula.native.display"
local files = require "alula.base.files"
local graphics = require "alula.graphics"
local picture = require "support.picture"
local scratch = require "support.scratch"
local write_sound = require "lib.sound_file"

local function plain_picture(color)
  local path = scratch.folder() .. "/plain.png"
  picture.take(function()
    graphics.rectangle { width = 1280, height = 720, color = color }
  end)
  assert(display.screenshot(path))
  return files.read(path)
end

local function silence(seconds)
  local path, samples = scratch.folder() .. "/silence.wav", {}
  for i = 1, 8000 * seconds do
    samples[i] = 0
  end
  write_sound(path, { samples }, 8000)
  return files.read(path)
end

local function triangle(size)
  return ("v 0 0 0\nv %d 0 0\nv 0 1 0\nf 1 2 3\n"):format(size)
end

local PRELUDE = [[local game, graphics = require "alula.game", require "alula.graphics"
  local function show(read) game.on("draw", function() print("is " .. read() .. ".") end) end
  local function fill(material)
    local wall = graphics.primitive { size = { 99, 99, 1 } }
    game.on("draw", function() graphics.draw(wall, { position = { 0, 0, -2 }, material = material }) end)
  end
  print "loaded"
]]

local function start(main, others)
  others["main.lua"] = PRELUDE .. main
  local folder = scratch.pack("p", others, others["levels/a.lua"] and 'start = "a"')
  local shot = scratch.folder() .. "/last.png"
  local game =
    Process.alula { "--headless", "--no-game", folder, "--size", "32x18", "--screenshot", shot }
  return game, folder, shot
end

-- `main` shows a figure that is 1 for `make(1)`, and so on.
local function reloads(path, main, make, broken)
  local game, folder = start(main, { [path] = make(1) })
  game:expect("is 1.")
  scratch.write(folder .. "/" .. path, make(2))
  game:expect("is 2.")
  scratch.write(folder .. "/" .. path, broken or "local = ?")
  game:expect(path, "err")
  assert.equal("2", game:next_line("is (%d)%."))
  scratch.write(folder .. "/" .. path, make(3))
  game:expect("is 3.")
  assert.equal(0, game:stop(), game:read("err"))
end

-- Saves a green one over a red one, breaks it, and looks at the last frame.
local function keeps_the_last_good_picture(path, main, others, make)
  others[path] = make("#ff0000")
  local game, folder, shot = start(main, others)
  game:expect("loaded")
  scratch.write(folder .. "/" .. path, make("#00ff00"))
  scratch.write(folder .. "/main.lua", PRELUDE .. main .. ' print "again"')
  game:expect("again")
  scratch.write(folder .. "/" .. path, "broken")
  game:expect(path, "err")
  assert.equal(1, game:stop())
  picture.take(function()
    graphics.image(graphics.texture(shot), { width = 1280, height = 720 })
  end)
  local red, green = picture.at(640, 700)
  assert.is_true(green > 100 and red < green / 2, ("%d, %d"):format(red, green))
end

local function painting(color)
  return ("vec3(%d, %d, 0)"):format(color:find("^#ff") and 1 or 0, color:find("^#00") and 1 or 0)
end

describe("a saved file is taken, and a broken one leaves the last good one:", function()
  setup(picture.open)
  teardown(display.close)
  after_each(Process.clean)

  it("bindings", function()
    local main = 'require "bindings"; show(function() return require("alula.input").label "go" end)'
    reloads("bindings.lua", main, function(n)
      return ('require("alula.game").define("action", "go", { keys = "%d" })'):format(n)
    end, 'require("alula.game").define("action", "go", { keys = "spcae" })')
  end)

  it("a noise mode, on a follower that is flying", function()
    local main = [[require "noise"
      local state = game.state "state"
      state.flock = state.flock or require("alula.flock").new { follow = "snap" }
      state.id = state.id or state.flock:add { position = { 0, 0, 0 }, slot = { 0, 0, 0 }, motion = "off" }
      game.on("tick", function() state.flock:step({ position = { 0, 0, 0 } }, 1) end)
      show(function() return math.floor(state.flock:position(state.id).x + 0.5) end)]]
    reloads("noise.lua", main, function(n)
      return ('require("alula.game").define("motion", "off", function() return %d, 0, 0 end)'):format(
        n
      )
    end)
  end)

  it("a level", function()
    local main = [[game.define("kind", "post", {})
      show(function() return #require("alula.level").all "post" end)]]
    reloads("levels/a.lua", main, function(n)
      return ('for x = 1, %d do require("alula.level").place.post { position = { x, 0, 0 } } end'):format(
        n
      )
    end, 'require("alula.level").place.pots {}')
  end)

  it("a model", function()
    local main = [[local model = assert(require("alula.model").load "a.obj")
      show(function() return select(2, model:bounds()).x end)]]
    reloads("a.obj", main, triangle, "f 1 2 9")
  end)

  it("a sound", function()
    local main = [[local sound = assert(require("alula.audio").load "a.wav")
      show(function() return sound.duration end)]]
    reloads("a.wav", main, silence, silence(4):sub(1, 500))
  end)

  it("a texture", function()
    local main = 'fill(graphics.material { texture = graphics.texture "a.png", lit = false })'
    keeps_the_last_good_picture("a.png", main, {}, plain_picture)
  end)

  local SHADER = '#include "shaders/surface.glsl"\n%s\nvoid main() { pixel = finish(%s, 1.0); }'

  it("a shader", function()
    keeps_the_last_good_picture(
      "a.frag",
      'fill(graphics.material { shader = "a.frag" })',
      {},
      function(color)
        return SHADER:format("", painting(color))
      end
    )
  end)

  it("a shader of the renderer's own", function()
    local sky = files.read("shaders/sky.frag"):gsub("void main%(", "void unused(")
    local main = 'game.on("draw", function() graphics.sky { clouds = false } end)'
    keeps_the_last_good_picture("shaders/sky.frag", main, {}, function(color)
      return sky .. ("void main() { pixel = finish(%s, 1.0); }"):format(painting(color))
    end)
  end)

  it("a file that a shader includes", function()
    local others = { ["a.frag"] = SHADER:format('#include "paint.glsl"', "PAINT") }
    keeps_the_last_good_picture(
      "paint.glsl",
      'fill(graphics.material { shader = "a.frag" })',
      others,
      function(color)
        return "const vec3 PAINT = " .. painting(color) .. ";"
      end
    )
  end)
end)
