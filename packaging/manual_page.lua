-- Prints the manual page. Its commands and options are those of `alula --help`.
local command_line = require "alula.commands.command_line"
local system = require "alula.native.system"

local OPENING = [[
.TH ALULA 6 "" "Alula %s"
.SH NAME
alula \- a runtime for flight games, with the game Emberwake
.SH DESCRIPTION
With no arguments, alula plays Emberwake and every installed pack.
A pack is a folder or a zip of Lua scripts and assets.
Drop a zip on the window to install it.
.SH COMMANDS]]

local CLOSING = [[
.SH FILES
.TP
.I ~/.local/share/alula/
Saves, settings and, in packs/, the installed packs.
XDG_DATA_HOME takes the place of ~/.local/share.
.TP
.I PREFIX/share/alula/docs/
The manual. Start with playing.md to play, or modding.md to make a pack.
.TP
.I PREFIX/share/alula/scripts/examples/
Packs to copy from.]]

print(OPENING:format(system.version))
local help = command_line.HELP:gsub("^[^\n]*\n", ""):gsub("%-", "\\-")
for line in help:gmatch("[^\n]+") do
  local heading, text = line:match("^(%u[^:]*):%s*(.*)$")
  local term, meaning = line:match("^  (.-)  +(.*)$")
  if heading then
    print(".SH " .. heading:upper() .. (text ~= "" and "\n" .. text or ""))
  elseif line:find("^  ") then
    print(".TP\n.B " .. (term and term .. "\n" .. meaning or line:sub(3)))
  else
    print(line)
  end
end
print(CLOSING)
