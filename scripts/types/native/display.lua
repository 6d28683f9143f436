---@meta alula.native.display

---Opens the window, and turns what `alula.graphics` collects into frames.
local display = {}

---@alias alula.Quality "low"|"medium"|"high"

---@class alula.DisplaySettings
---@field title? string "Alula"
---@field vsync? boolean true
---@field fullscreen? boolean false
---@field quality? alula.Quality "medium"
---@field scale? number the share of the size at which the world is drawn, from 0.25 to 1; 1

---@class alula.DisplayOptions: alula.DisplaySettings
---@field width? integer 1280, at most 8192
---@field height? integer 720
---@field offscreen? boolean false; true needs no display, and shows nothing

---@param options? alula.DisplayOptions
---@return true? opened
---@return string? problem its cause and remedy
function display.open(options) end

---Does nothing if it is not open.
function display.close() end

---@param settings alula.DisplaySettings
function display.set(settings) end

---Reads the stock shaders and the default fonts again. If a shader fails, all the old ones stay.
---@return true? reloaded
---@return string? problem
function display.reload() end

---Clears the draw list, and notes the window's size. Call it every frame, with a display or not.
---@param seconds? number the time for cosmetic motion
function display.begin_frame(seconds) end

---Makes graphics.camera do nothing for the rest of this frame, so that a tool's camera holds.
function display.fix_camera() end

---With true, all that has been drawn in the world so far in this frame stays for the following ones.
---With false that ends, and the draw list is emptied.
---@param keeps boolean
function display.keep_drawn(keeps) end

---Drops the HUD that has been drawn so far in this frame.
function display.clear_hud() end

---Shows only a progress bar, and touches no draw list. It opens a window if there is none, which
---`open` then takes over.
---@param share number from 0 to 1
---@param width integer
---@param height integer
function display.show_progress(share, width, height) end

function display.render() end

---Shows the rendered frame. Offscreen, waits until it is finished.
function display.present() end

---Saves the last rendered frame as a PNG.
---@param path string
---@return true? saved
---@return string? problem
function display.screenshot(path) end

---A pixel of the last rendered frame, from 0 to 255.
---@param x integer from 0 at the left
---@param y integer from 0 at the top
---@return integer r
---@return integer g
---@return integer b
function display.pixel(x, y) end

---@class alula.DisplayStats
---@field draw_calls integer in the last frame, every pass included
---@field triangles integer likewise
---@field gl_errors integer since the display opened
---@field resource_bytes integer held by meshes, textures, shaders and fonts

---@return alula.DisplayStats
function display.stats() end

---@class alula.DisplayInfo
---@field driver string
---@field software boolean whether the processor does the drawing
---@field quality alula.Quality
---@field scale number
---@field width integer pixels
---@field height integer

---@return alula.DisplayInfo? info nil while it is not open
function display.info() end

---Takes the waiting messages about damaged textures, fonts and shaders. Needs no display.
---@return string[]
function display.problems() end

---Sends what is drawn from now on to a view of a split screen, or with 0 to the whole window.
---@param view integer
---@param views? integer how many there are; give it when a view is first drawn in a frame
function display.draw_into(view, views) end

return display
