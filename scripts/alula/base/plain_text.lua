-- Plain data as readable text, in the syntax of Lua's literals. Reading it runs no code.
local writer = require "alula.base.plain_text.writer"

return {
  number = writer.number,
  write = writer.write,
  read = require "alula.base.plain_text.reader",
}
