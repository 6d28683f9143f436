-- Plays Emberwake offscreen, to take pictures of it.
package.path = "tests/?.lua;" .. package.path
local Game = require "support.game"
local Hands = require "support.hands"
local Tools = require "alula.dev.tools"
local display = require "alula.native.display"
local flights = require "alula.testing.flights"
local levels = require "alula.sim.levels"
local pilots = require "support.pilots"
local scratch = require "support.scratch"
local watchdog = require "alula.native.watchdog"

---@class pictures.Film
---@field game table
---@field hands table
---@field dragon emberwake.Dragon
---@field tools? alula.Tools
---@field each_frame? function
local Film = {}
Film.__index = Film

---@class pictures.FilmOptions
---@field [integer] string packs
---@field level? string
---@field data? table the level's
---@field dev? boolean
---@field width integer
---@field quality? alula.Quality

---@param options pictures.FilmOptions
---@return pictures.Film
function Film.start(options)
  local width, quality = options.width, options.quality or "high"
  assert(
    display.open { offscreen = true, width = width, height = width * 9 / 16, quality = quality }
  )
  local game = Game.play { emberwake = true, level = options.level, seed = 1, unpack(options) }
  if options.data then levels.start(game.sim, options.level or "", options.data) end
  game.session.request.quality = quality
  local film = { game = game, dragon = game:state("emberwake", "dragon") }
  film.tools = options.dev and Tools.attach(game.session) or nil
  game.session.loop:extend {
    before_tick = function()
      return film.actions and flights.frame_of(game.sim, film.actions)
    end,
  }
  film.hands = Hands.on(game.session.loop)
  return setmetatable(film, Film)
end

---@param seconds number
---@param pilot? table|fun(): table? actions; a function gives none to stop
function Film:fly(seconds, pilot)
  for _ = 1, seconds * 60 do
    local actions = pilot or {}
    if type(pilot) == "function" then actions = pilot() end
    if not actions then break end
    self.actions = actions
    self.hands:frames()
    if self.each_frame then self.each_frame() end
  end
  self.actions = nil
end

---@return fun(): table pilot that takes the quick lines
function Film:expert()
  local sim, expert = self.game.sim, pilots.suited(self.game, "expert")
  return function()
    return expert(sim.state.level.ticks / 120) or {}
  end
end

---Flies on without drawing.
---@param pilot fun(): table
---@param is_there fun(seconds: number): any
function Film:skip_until(pilot, is_there)
  local sim = self.game.sim
  while not is_there(sim.state.level.ticks / 120) do
    assert(sim.state.level.ticks < 120 * 200, "the pilot is lost")
    watchdog.restart_clock()
    self.game:tick(1, flights.frame_of(sim, pilot()))
  end
end

---@param path string
function Film:shoot(path)
  display.render()
  assert(display.screenshot(path))
  local errors = self.game:errors()
  assert(errors == "", errors)
end

---@param ... string the words of an ImageMagick command
function Film.convert(...)
  assert(os.execute(table.concat({ "convert", ... }, " ")) == 0, "this needs ImageMagick")
end

---@param name string of a picture in the docs
function Film:publish(name)
  local path = scratch.folder() .. "/still.png"
  self:shoot(path)
  Film.convert(path, "-quality 88", ("docs/pictures/%s.jpg"):format(name))
end

function Film:finish()
  self.game:leave()
  display.close()
  scratch.clean()
end

return Film
