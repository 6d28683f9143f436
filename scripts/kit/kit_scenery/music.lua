-- Music in layers: loops of one length that run in step, each as loud as the game says.

---@class kit.Layer
---@field [1] alula.Sound
---@field volume? number at its fullest; 1
---@field fade? number seconds between silence and a volume of 1; 3

---@param layers kit.Layer[]
---@return string? problem
local function check(layers)
  if type(layers) ~= "table" or not layers[1] then return "a theme is a list of layers" end
  for i, layer in ipairs(layers) do
    if type(layer) ~= "table" or type(layer[1]) ~= "userdata" then
      return ("layer %d must be a table that starts with a sound"):format(i)
    end
  end
end

---@return kit.Music
return function()
  ---@class kit.Music
  local music = {}

  local playing, turn = nil, 0

  ---Call it from "draw" for as long as the theme should be heard. Another theme fades in over it.
  ---@param theme kit.Layer[]
  ---@param shares? number[] how much of each layer is heard, from 0 to 1; all of it
  function music.play(theme, shares)
    if theme ~= playing then
      local problem = check(theme)
      if problem then error("music.play: " .. problem, 2) end
      -- A theme that comes back starts afresh, since its quiet layers may have ended already.
      playing, turn = theme, turn + 1
    end
    for i, layer in ipairs(theme) do
      local share = math.max(0, math.min(1, shares and shares[i] or 1))
      layer[1]:loop {
        id = turn,
        group = "music",
        volume = (layer.volume or 1) * share,
        fade = layer.fade or 3,
      }
    end
  end

  return music
end
