-- The code of a tutorial, written out as its reader would.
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

return tutorial
