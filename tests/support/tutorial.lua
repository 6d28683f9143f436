-- The code of a tutorial, written out as its reader would.
local Process = require "support.process"
local files = require "alula.base.files"
local scratch = require "support.scratch"

local tutorial = {}

-- Each block of Lua starts with a comment that ends in the name of its file.
function tutorial.follow(page, folder, after_each_block)
  for heading, code in assert(files.read(page)):gmatch("```lua\n([^\n]*)\n(.-)```") do
    scratch.append(folder .. "/" .. heading:match("%S+$"), code)
    if after_each_block then after_each_block(heading:match("%S+$")) end
  end
end

-- Every step of docs/your-own-game.md but the last.
function tutorial.make_airmail(folder)
  local page, mine = assert(files.read("docs/your-own-game.md")), folder .. "/airmail"
  assert(Process.run { "new", mine, "--game" } == 0)
  local function edit(name, pattern, replacement)
    assert(page:find(replacement, 1, true), replacement)
    local text, count = files.read(mine .. "/" .. name):gsub(pattern, replacement, 1)
    assert(count == 1, pattern)
    scratch.write(mine .. "/" .. name, text)
  end
  edit("parts.lua", 'flies = "aerobatic"', 'flies = "glide"')
  edit("parts.lua", "speed = game[^\n]*", "sink = 3, mass = 25,")
  edit("pack.lua", 'start = "first"', 'start = "round"')
  tutorial.follow("docs/your-own-game.md", folder)
  assert(os.remove(mine .. "/levels/first.lua") and os.remove(mine .. "/tests/first_spec.lua"))
  return mine
end

return tutorial
