-- Every pack's levels, and the ways to begin one.
local game = require "alula.game"
local level = require "alula.level"
local progress = require "progress"
local text = require "alula.text"
local ui = require "alula.ui"

local chosen, focused ---@type string?, string?

---@return string[] names the campaign, and then all others
local function listed()
  local names, placed = {}, { ["emberwake:title"] = true }
  for _, list in ipairs { progress.CAMPAIGN, level.names() } do
    for _, name in ipairs(list) do
      if not placed[name] then table.insert(names, name) end
      placed[name] = true
    end
  end
  return names
end

---@param record emberwake.Progress
---@return string
local function standing(record)
  if not record.open then return text.get "levels.locked" end
  if record.best then
    local medal = record.medal and text.get("medal." .. record.medal) .. "  " or ""
    return medal .. progress.clock(record.best) .. (record.adjusted_by and " *" or "")
  end
  return text.get(
    record.finished and "levels.finished" or record.checkpoint and "levels.begun" or ""
  )
end

---@param name string
local function describe(name)
  local id, bare = name:match "^(.-):(.*)$"
  local record, key = progress.of(name), ("%s:level.%s.about"):format(id, bare)
  local about = record.open and text.get(key) or text.get "levels.how_to_open"
  ui.label(about ~= key and about or text.get("levels.from", { pack = id }), { dim = true })
  if record.adjusted_by then
    local packs = table.concat(record.adjusted_by, ", ")
    ui.label("* " .. text.get("result.adjusted", { packs = packs }), { dim = true })
  end
end

---@param name string
local function ways_to_begin(name)
  local record = progress.of(name)
  describe(name)
  if record.checkpoint and ui.button(text.get "levels.resume") then
    game.send("begin", { level = name })
  end
  if ui.button(text.get "levels.play") then game.send("begin", { level = name, fresh = true }) end
  if record.finished and ui.button(text.get "result.trial", { value = standing(record) }) then
    game.send("begin", { level = name, trial = true })
  end
  if ui.button(text.get "alula:back") then chosen = nil end
end

---@param name string
local function choose(name)
  local record = progress.of(name)
  if record.finished or record.checkpoint then
    chosen = name
  elseif record.open then
    game.send("begin", { level = name, fresh = true })
  end
end

---@param x number
---@return boolean closed
return function(x)
  local look = {
    id = chosen or "levels",
    x = x,
    y = 60,
    width = 500,
    max_height = 620,
    size = 20,
    modal = true,
    shade = false,
  }
  look.title = chosen and level.title_of(chosen) or text.get "title.levels"
  local was_chosen, closed = chosen, false
  local dismissed = ui.panel(look, function()
    if chosen then return ways_to_begin(chosen) end
    if focused then describe(focused) end
    for _, name in ipairs(listed()) do
      local pressed, has_focus =
        ui.button(level.title_of(name), { value = standing(progress.of(name)) })
      if has_focus then focused = name end
      if pressed then choose(name) end
    end
    closed = ui.button(text.get "alula:back")
  end)
  if dismissed then chosen = nil end
  return closed or (dismissed and not was_chosen)
end
