local Desktop = require "support.desktop"
local Process = require "support.process"
local context = require "alula.base.context"
local display = require "alula.native.display"
local expect = require "support.expect"
local graphics = require "alula.graphics"
local picture = require "support.picture"
local scratch = require "support.scratch"

local ALULA = os.getenv "ALULA" or "build/alula"

local function script(source)
  local path = scratch.folder() .. "/script.lua"
  scratch.write(path, 'local display = require "alula.native.display"\n' .. source)
  return path
end

local function draw_cube(mesh)
  picture.take(function()
    graphics.draw(mesh, { position = { 0, 0, -3 }, glow = 1 })
  end)
  return picture.brightness_of { 0, 0, -3 }
end

describe("the display", function()
  local whole = context.new(true)

  local function break_sky_shader()
    context.enter(context.new(true, function(name, beside)
      if name == "shaders/sky.frag" then return "void main() {\n  oops;\n}", "mod:" .. name end
      return whole.read_asset(name, beside)
    end))
  end

  after_each(function()
    context.enter(whole)
    display.close()
    Process.clean()
  end)

  it("says when there is no display, though SDL falls back to one that shows nothing", function()
    local unset = "-u DISPLAY -u WAYLAND_DISPLAY -u SDL_VIDEODRIVER"
    local command = "env %s XDG_RUNTIME_DIR=%s %s run %s 2>&1"
    local path = script "print(display.open {})"
    local output = scratch.shell(command:format(unset, scratch.folder(), ALULA, path))
    expect.holds(output, "nil\tthere is no display", "--headless")
  end)

  it("says when OpenGL is too old", function()
    local path = script "print(display.open { offscreen = true })"
    local status, output = Process.run({ "run", path }, "MESA_GL_VERSION_OVERRIDE=3.1")
    assert.equal(0, status)
    expect.holds(output, "nil\tOpenGL 3.3 is not available", "driver")
  end)

  it("will not open with a broken stock shader, and names its line", function()
    break_sky_shader()
    local opened, problem = display.open { offscreen = true }
    assert.is_nil(opened)
    expect.holds(problem, "mod:shaders/sky.frag:2:", "oops")
    assert.is_nil(display.info())
  end)

  it("keeps its shaders when a reload fails, and its meshes when it is reopened", function()
    local cube = graphics.primitive {}
    picture.open()
    break_sky_shader()
    expect.holds(select(2, display.reload()), "sky.frag:2:")
    assert.is_true(draw_cube(cube) > 200)
    display.close()
    context.enter(whole)
    picture.open()
    assert.is_true(display.reload())
    assert.is_true(draw_cube(cube) > 200)
    expect.holds(select(2, display.screenshot "/nowhere/a.png"), "/nowhere/a.png")
  end)

  it("raises when it is used too early", function()
    expect.raises(display.render, "not open")
    picture.open()
    expect.raises(function()
      display.pixel(0, 0)
    end, "nothing has been rendered")
  end)

  it("follows a real window as it is resized", function()
    local path = script [[
      local graphics = require "alula.graphics"
      assert(display.open { title = "Resize me", width = 160, height = 90, quality = "low" })
      if jit.os == "Windows" then -- Wine hears of a new size only from a window manager
        local ffi = require "ffi"
        ffi.cdef "int MoveWindow(void *, int, int, int, int, int);"
        ffi.cdef "void *FindWindowA(const char *, const char *); int GetWindowRect(void *, int *);"
        local window, edges = ffi.C.FindWindowA(nil, "Resize me"), ffi.new "int[4]"
        ffi.C.GetWindowRect(window, edges)
        ffi.C.MoveWindow(window, 0, 0, edges[2] - edges[0] - 60, edges[3] - edges[1] + 110, 1)
      end
      for _ = 1, 2000 do
        require("alula.native.devices").poll()
        require("alula.native.system").sleep(0.01)
        display.begin_frame(0)
        graphics.rectangle { x = 260, y = 620, color = "#123456" }
        display.render()
        display.present()
        if display.info().height == 200 then break end
      end
      print(graphics.size(), display.stats().gl_errors, display.pixel(98, 198))
      display.close()
    ]]
    local desktop = os.getenv "WINEPREFIX" and Desktop.of_wine() or Desktop.start "640x480"
    local process = Process.start({ ALULA, "run", path }, desktop.environment)
    finally(Process.clean)
    if jit.os ~= "Windows" then
      desktop:xdotool("search --sync --onlyvisible --name 'Resize me' windowsize 100 200")
    end
    assert.equal(0, process:finish())
    assert.equal("360\t0\t18\t52\t86\n", process:read "out")
  end)
end)
