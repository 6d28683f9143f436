-- Makes docs/reference/ from the types: build/alula run tools/reference/main.lua
package.path = "tools/?.lua;" .. package.path
local declarations = require "reference.declarations"
local pages = require "reference.pages"
local system = require "alula.native.system"

assert(system.make_folder("docs/reference"))
for name, text in pairs(pages(declarations())) do
  local file = assert(io.open("docs/reference/" .. name, "wb"))
  file:write(text)
  file:close()
end
