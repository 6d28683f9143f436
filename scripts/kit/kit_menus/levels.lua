-- The list of every pack's levels, with the player's record on each.
local level = require "alula.level"
local ui = require "alula.ui"

---@class kit.LevelsOptions
---@field first? string[] the game's own levels that head the list, by their bare names; the campaign
---@field is_hidden? fun(name: string): boolean? for levels besides the title that are not listed
---@field status? fun(name: string): string? shown beside a level, in place of its record
---@field ways? fun(name: string): table[] for each way to begin it: a text's key, a request and a value

---@param game alula.game
---@param style kit.Style
---@param records kit.Records
---@param options? kit.LevelsOptions
---@return kit.Levels
return function(game, style, records, options)
  options = options or {}

  ---@class kit.Levels
  local levels = {}
  local chosen, focused ---@type string?, string?
  local list_focus = 1

  ---@return string[] names the campaign, and then all others
  function levels.listed()
    local names, placed = {}, { [game.id .. ":title"] = true }
    for _, list in ipairs { options.first or records.CAMPAIGN, level.names() } do
      for _, given in ipairs(list) do
        local name = given:find ":" and given or game.id .. ":" .. given
        local is_hidden = placed[name] or options.is_hidden and options.is_hidden(name)
        if not is_hidden then table.insert(names, name) end
        placed[name] = true
      end
    end
    return names
  end

  ---@param name string
  ---@return string
  function levels.status(name)
    local record = records.saved(name)
    if not records.is_open(name) then return style.words "levels.locked" end
    if record.best then
      local medal = record.medal and style.words("medal." .. record.medal) .. "  " or ""
      return medal
        .. records.clock(record.best)
        .. ((record.adjusted_by or record.assisted) and " *" or "")
    end
    local own = options.status and options.status(name)
    return own or record.finished and style.words "levels.finished" or ""
  end

  ---@param name string
  local function describe(name)
    local id, bare = name:match "^(.-):(.*)$"
    local key, adjusted_by = ("%s:level.%s.about"):format(id, bare), records.saved(name).adjusted_by
    local about = style.words(records.is_open(name) and key or "levels.how_to_open")
    ui.label(about ~= key and about or style.words("levels.from", { pack = id }), { dim = true })
    if records.saved(name).assisted then
      ui.label("* " .. style.words "result.assisted", { dim = true })
    end
    if not adjusted_by then return end
    local packs = table.concat(adjusted_by, ", ")
    ui.label("* " .. style.words("result.adjusted", { packs = packs }), { dim = true })
  end

  ---@param name string
  ---@return table[]
  local function ways_to_begin(name)
    return options.ways and options.ways(name) or { { "levels.play", { level = name } } }
  end

  ---@param request table
  ---@param people integer
  local function begin(request, people)
    request.players, chosen = people > 1 and people or nil, nil
    game.send("begin", request)
  end

  ---@param people integer
  ---@return boolean closed
  local function list_rows(people)
    if focused then describe(focused) end
    for _, name in ipairs(levels.listed()) do
      local pressed, has_focus = ui.button(level.title_of(name), { value = levels.status(name) })
      if has_focus then focused = name end
      local ways = pressed and records.is_open(name) and ways_to_begin(name)
      if ways and ways[2] then chosen = name end
      if ways and not ways[2] then begin(ways[1][2], people) end
    end
    return (ui.button(style.words "alula:back"))
  end

  ---@param name string
  ---@param people integer
  local function way_rows(name, people)
    describe(name)
    for _, way in ipairs(ways_to_begin(name)) do
      if ui.button(style.words(way[1]), { value = way[3] }) then begin(way[2], people) end
    end
    if ui.button(style.words "alula:back") then chosen = nil end
  end

  ---@return string? level that has the focus
  function levels.focused()
    return chosen or focused
  end

  ---In draw only.
  ---@param x number?
  ---@param people? integer who will play; 1
  ---@return boolean closed
  function levels.draw(x, people)
    local look =
      { id = chosen or "levels", x = x, y = 60, width = 500, max_height = 620, size = 20 }
    look.modal, look.shade = true, false
    look.title = chosen and level.title_of(chosen) or style.words "title.levels"
    local was_chosen, closed = chosen, false
    look.focus = not chosen and list_focus or nil
    local dismissed, focus = ui.panel(look, function()
      if chosen then return way_rows(chosen, people or 1) end
      closed = list_rows(people or 1)
    end)
    if look.focus then list_focus = closed and 1 or focus end
    if dismissed then chosen = nil end
    return closed or (dismissed and not was_chosen)
  end

  return levels
end
