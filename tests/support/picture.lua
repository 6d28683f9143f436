-- Small offscreen pictures, and what is in them.
local display = require "alula.native.display"
local graphics = require "alula.graphics"

local picture = { WIDTH = 192, HEIGHT = 108 }

---Black all round, with a white sun overhead that leaves colours near to what they are.
function picture.studio(changes)
  local sky = { clouds = false, stars = 0, haze = 1e9, sun = { 0, 1, 0 }, sun_strength = 0.8 }
  for name in ("zenith middle horizon far_horizon cloud_color cloud_shade"):gmatch "%S+" do
    sky[name] = "#000000"
  end
  sky.sun_color, sky.shade = "#ffffff", "#404040"
  for key, value in pairs(changes or {}) do
    sky[key] = value
  end
  graphics.sky(sky)
end

function picture.open(quality)
  local options = { offscreen = true, width = picture.WIDTH, height = picture.HEIGHT }
  options.quality = quality or "low"
  assert(display.open(options))
end

---Renders what `draw` draws in the studio, and insists that OpenGL had no complaint.
function picture.take(draw, seconds)
  display.begin_frame(seconds or 0)
  picture.studio()
  graphics.camera {}
  draw()
  display.render()
  local stats = display.stats()
  assert(stats.gl_errors == 0, stats.gl_errors > 0 and table.concat(display.problems(), "\n"))
  return stats
end

---The colour at a place in HUD units.
function picture.at(x, y)
  local scale = display.info().height / 720
  return display.pixel(math.floor(x * scale), math.floor(y * scale))
end

function picture.color_of(point)
  return picture.at(graphics.project(point))
end

function picture.brightness_of(point)
  local r, g, b = picture.color_of(point)
  return (r + g + b) / 3
end

---Counts the pixels that pass the test (by default, the bright ones), and gives their bounds.
function picture.find(test)
  local found = { count = 0, left = math.huge, right = 0, top = math.huge, bottom = 0 }
  local size = display.info()
  for y = 0, size.height - 1 do
    for x = 0, size.width - 1 do
      local r, g, b = display.pixel(x, y)
      if test and test(r, g, b) or not test and math.max(r, g, b) > 90 then
        found.count = found.count + 1
        found.left, found.right = math.min(found.left, x), math.max(found.right, x + 1)
        found.top, found.bottom = math.min(found.top, y), math.max(found.bottom, y + 1)
      end
    end
  end
  return found
end

function picture.is_magenta(r, g, b)
  return r > 70 and b > 70 and g < r / 3
end

return picture
