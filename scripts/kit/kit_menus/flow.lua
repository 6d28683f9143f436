-- Getting into and out of levels: the events that menus send, and the pause menu's rows.
local audio = require "alula.audio"
local input = require "alula.input"
local level = require "alula.level"
local ui = require "alula.ui"

---@class kit.FlowOptions
---@field title? string the title screen's level; "title"
---@field sounds? boolean whether menus, gates and the finish play the stock sounds; true

local CUES = { move = 1, choose = 1.5, back = 0.75 }

---@param game alula.game
---@param players kit.Players
local function play_stock_sounds(game, players)
  local sounds = {}
  for _, name in ipairs { "menu", "gate", "finish" } do
    sounds[name] = audio.load("assets/sounds/" .. name .. ".wav", { placeholder = true })
  end
  game.on("menu", function(cue)
    sounds.menu:play { volume = 0.3, pitch = CUES[cue] }
  end)
  game.on("passed", function(gate)
    if gate.player > players.people() then return end
    sounds.gate:play { volume = 0.5 }
    input.player(gate.player).rumble(0.2, 0.1)
  end)
  game.on("finished", function()
    sounds.finish:play { volume = 0.6 }
  end)
end

---@param game alula.game
---@param style kit.Style
---@param course kit.Course
---@param options? kit.FlowOptions
return function(game, style, course, options)
  options = options or {}
  local players, title = course.players, game.id .. ":" .. (options.title or "title")
  if options.sounds ~= false then play_stock_sounds(game, players) end

  -- Whatever else a request holds becomes the level's data.
  game.on("begin", function(request)
    local data = {}
    for key, value in pairs(request) do
      data[key] = key ~= "level" and value or nil
    end
    level.start(request.level, data)
  end)

  game.on("leave", function()
    game.emit("begin", { level = title })
  end)

  game.on("restart", level.restart)
  game.on("quit", game.quit)

  game.on("tick", function()
    for number = 1, players.people() do
      if input.player(number).pressed(game.id .. ":retry") then
        local starts_again = course.is_timed() and players.people() == 1
        game.emit(starts_again and "restart" or "give_up", { player = number })
      end
    end
  end)

  game.on("pause_menu", function()
    if not level.name or level.name == title then return end
    if not course.is_timed() and ui.button(style.words "pause.give_up") then game.send "give_up" end
    if ui.button(style.words "pause.restart") then game.send "restart" end
    if ui.button(style.words "pause.leave") then game.send "leave" end
  end)
end
