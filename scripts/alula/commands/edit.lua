-- alula edit PACK [PACK...] [--level PACK:NAME]
local Pack = require "alula.packs.pack"
local load_order = require "alula.packs.load_order"
local play = require "alula.commands.play"
local runner = require "alula.app.runner"

---@param pack alula.Pack
---@return string? level the one that it starts in, or else its first
local function level_to_edit(pack)
  local title = pack.manifest.title_screen and load_order.first_level({ pack }, "title_screen")
  local start = pack.manifest.start and load_order.first_level({ pack }, "start")
  if start and start ~= title then return start end
  for _, name in ipairs(pack:levels()) do
    if name ~= title then return name end
  end
end

---@param request alula.Request
---@return integer status
return function(request)
  local pack, problem = Pack.open(request.named[1])
  if not pack then return runner.fail(problem) end
  request.level = request.level or level_to_edit(pack)
  if not request.level then
    return runner.fail(
      pack.id .. " has no level; name one with --level, or add a file to its levels folder"
    )
  end
  -- No time passes in the editor.
  request.ticks = request.ticks and 0
  return play(request)
end
