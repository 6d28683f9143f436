-- The HUD's colours and lettering, and the game's own words.
local graphics = require "alula.graphics"
local input = require "alula.input"
local text = require "alula.text"

---@class kit.StyleOptions
---@field accent? alula.Color
---@field pale? alula.Color of text
---@field dim? alula.Color
---@field ink? alula.Color of the plates behind text
---@field font? alula.Font
---@field round? number of a plate's corners, as a share of its text's size; 1

---@param game alula.game
---@param options? kit.StyleOptions
---@return kit.Style
return function(game, options)
  options = options or {}

  ---@class kit.Style
  local style = {
    ACCENT = options.accent or "#ffc46b",
    PALE = options.pale or "#fff6ea",
    DIM = options.dim or "#fff6eae0",
    INK = options.ink or "#1a1230d0",
    MARGIN = 32,
    font = options.font,
  }

  ---In draw only. The game's text for a key, or else the kit's.
  ---@param key string
  ---@param values? table
  ---@return string
  function style.words(key, values)
    local own = game.id .. ":" .. key
    local is_own = not key:find "[%s:{]" and text.get(own) ~= own
    return text.get(is_own and own or key, values)
  end

  ---Text that stays legible on any sky.
  ---@param words string|number
  ---@param look alula.TextOptions
  ---@return number width
  ---@return number height
  function style.write(words, look)
    look.size, look.font = look.size * text.scale(), style.font
    look.color, look.shadow = look.color or style.PALE, true
    local width, height = graphics.text(words, look)
    return width, height
  end

  ---A plate for a group of words to stand on.
  ---@param x number
  ---@param y number
  ---@param width number
  ---@param height number
  function style.backing(x, y, width, height)
    local radius = math.min(height / 2, 14) * (options.round or 1)
    graphics.rectangle {
      x = x,
      y = y,
      width = width,
      height = height,
      radius = radius,
      color = style.INK,
    }
  end

  ---Centred words on a plate.
  ---@param words string
  ---@param look alula.TextOptions with `x`, `size`, and `y` for the foot of the words
  ---@return number top of the words
  function style.plate(words, look)
    look.size, look.align, look.font = look.size * text.scale(), "center", style.font
    look.color = look.color or style.PALE
    local across, tall = graphics.measure(words, look)
    local pad = 0.35 * look.size
    look.y = look.y - tall
    style.backing(look.x - across / 2 - 2.5 * pad, look.y - pad, across + 5 * pad, tall + 2 * pad)
    graphics.text(words, look)
    return look.y
  end

  ---Large centred words that fade in and out.
  ---@param words string
  ---@param y number
  ---@param size number
  ---@param age number seconds since they appeared
  ---@param seconds number for which they show
  function style.banner(words, y, size, age, seconds)
    local opacity, width = math.min(1, 3 * age, 2 * (seconds - age)), graphics.size()
    if opacity <= 0 then return end
    local look =
      { x = width / 2, y = y, size = size, align = "center", spacing = 0.03, bold = true }
    look.width, look.color = 0.85 * width, { 1, 0.97, 0.92, opacity }
    style.write(words, look)
  end

  ---The controls of an axis, such as "A/D".
  ---@param action string
  ---@return string
  function style.both_ways(action)
    local one, other = input.label(action, 1), input.label(action, -1)
    return one == other and one or one .. "/" .. other
  end

  ---@return string such as "W A S D", or the name of a stick
  function style.steering()
    local labels, seen = {}, {}
    for i, action in ipairs { "pitch", "turn", "pitch", "turn" } do
      local label = input.label(game.id .. ":" .. action, (i == 1 or i == 4) and -1 or 1)
      if not seen[label] then table.insert(labels, label) end
      seen[label] = true
    end
    return table.concat(labels, " ")
  end

  ---Advice, along the foot of the screen.
  ---@param key string
  ---@param values? table
  function style.prompt(key, values)
    local width, height = graphics.size()
    values = values or {}
    values.steer = style.steering()
    local look = { x = width / 2, y = height - 48 - 23 * text.scale(), size = 19 }
    look.width = width - 160
    style.plate(style.words(key, values), look)
  end

  return style
end
