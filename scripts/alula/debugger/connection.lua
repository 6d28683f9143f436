-- The Debug Adapter Protocol's messages, on standard input and output.
local channel = require "alula.native.channel"
local json = require "alula.json"
local printable = require "alula.base.printable"

---@class alula.DapRequest
---@field seq integer
---@field command string
---@field arguments table

---@class alula.Connection
---@field is_closed boolean
---@field problem? string what was wrong with the input, if that is why it is closed
---@field private unread string
---@field private sent integer
local Connection = {}
Connection.__index = Connection

local LONGEST_HEADER, LONGEST_MESSAGE, LONGEST_OUTPUT = 1000, 2 ^ 23, 2 ^ 16

---@return alula.Connection
function Connection.open()
  channel.open()
  return setmetatable({ is_closed = false, unread = "", sent = 0 }, Connection)
end

---@param message table
---@private
function Connection:send(message)
  self.sent = self.sent + 1
  message.seq = self.sent
  local text = assert(json.encode(message))
  if not channel.write(("Content-Length: %d\r\n\r\n%s"):format(#text, text)) then
    self.is_closed = true
  end
end

---@param event string
---@param body? table
function Connection:event(event, body)
  self:send { type = "event", event = event, body = body }
end

---@param category "stdout"|"stderr"|"console"
---@param text string
function Connection:output(category, text)
  local output = #text > LONGEST_OUTPUT and text:sub(1, LONGEST_OUTPUT) .. "…\n" or text
  self:event("output", { category = category, output = printable.text(output) })
end

---@param request alula.DapRequest
---@param body? table
---@param problem? string
function Connection:respond(request, body, problem)
  problem = problem and printable.text(problem)
  self:send {
    type = "response",
    request_seq = request.seq,
    command = request.command,
    success = not problem,
    message = problem,
    body = problem and { error = { id = 1, format = "{_why}", variables = { _why = problem } } }
      or body,
  }
end

---@return string? text of the next message, if all of it has arrived
---@private
function Connection:take_text()
  local ends = self.unread:find("\r\n\r\n", 1, true)
  if not ends and #self.unread <= LONGEST_HEADER then return end
  local length = tonumber(self.unread:sub(1, ends or 0):lower():match("content%-length: *(%d+)"))
  if not length or length > LONGEST_MESSAGE then
    self.is_closed, self.problem =
      true, "the input is not the Debug Adapter Protocol; see docs/debugging.md"
  elseif #self.unread >= ends + 3 + length then
    local text = self.unread:sub(ends + 4, ends + 3 + length)
    self.unread = self.unread:sub(ends + 4 + length)
    return text
  end
end

---@param seconds number to wait for one
---@return alula.DapRequest?
function Connection:receive(seconds)
  while not self.is_closed do
    local text = self.unread ~= "" and self:take_text()
    if text then
      local message, problem = json.decode(text)
      if
        type(message) == "table"
        and type(message.command) == "string"
        and type(message.seq) == "number"
      then
        message.arguments = type(message.arguments) == "table" and message.arguments or {}
        if message.type == "request" then return message end
      else
        self:output(
          "console",
          ("A message was ignored: %s\n"):format(problem or "it is not a request")
        )
      end
    else
      local bytes = channel.read(seconds)
      if bytes == "" then return end
      self.unread, self.is_closed = self.unread .. (bytes or ""), self.is_closed or not bytes
    end
  end
end

return Connection
