local check = require "alula.base.check"
local default_game = require "alula.packs.default_game"
local files = require "alula.base.files"
local order = require "alula.base.order"
local system = require "alula.native.system"

local command_line = {}

command_line.HELP = [[
Alula, a runtime for flight games.

  alula [play] [PACK...] [OPTION...]   play, with the installed packs and these folders or zips
  alula edit PACK [PACK...]            edit a level of the first pack; takes the options of play
  alula replay FILE [PACK...]          play a recording again; --verify checks every tick
  alula new DIR [--game]               write a pack, or a whole game, to start from
  alula check PACK [PACK...]           report every problem in the first pack
  alula test PACK [PACK...]            run the first pack's specs and fly its levels, headless
  alula pack DIR [PACK...] [-o FILE]   check the first pack and zip it, as ID-VERSION.zip
  alula export PACK [PACK...] -o OUT   write a standalone game, as a folder or OUT.zip
  alula debug                          serve an editor's debugger on standard input and output
  alula run FILE.lua [ARG...]          run a script as luajit would, with the alula.* modules
  alula --help | --version

Options of play:
  --level PACK:NAME      start in that level
  --dev                  turn on the designer's tools
  --hold-on-error        the same, and hold the game when a script fails
  --record FILE          record the flight, for alula replay
  --no-game              leave the default game out, for a pack that is a game of its own

Options of play and replay:
  --headless             use no display or sound card
  --ticks N              run N ticks as fast as possible, then exit
  --screenshot FILE.png  save the last frame; works with --headless
  --size WxH             of the window or the screenshot; 1280x720 by default
  --quality NAME         low, medium or high; by default, what suits the driver

Options of play and test:
  --seed N               seed the randomness; 0 by default

Options of test:
  --only TEXT            run only the cases whose names hold TEXT

Options of export:
  --target SYSTEM        linux or windows; by default, this one
  --runtime DIR          the runtime to copy, in place of the one that came with Alula

Options of play, replay, check, test, pack and export:
  --user-dir DIR         keep saves and installed packs in DIR, not in the user's data folder

Exit status: 0; 1 if a pack was refused, a check or test failed or a script error still stands;
2 for wrong usage.]]

---@class alula.Flag
---@field wants? string what its value must be; a switch has none
---@field read? fun(text: string): any

local LARGEST_SIDE = 8192

---@param pattern string
---@param convert fun(text: string): any
---@return fun(text: string): any
local function matching(pattern, convert)
  return function(text)
    return text:find(pattern) and convert(text) or nil
  end
end

---@param text string
---@return number?
local function exact_number(text)
  return #text <= 15 and tonumber(text) or nil
end

---@param text string
---@return integer[]?
local function read_size(text)
  local width, height = text:match("^%d+") + 0, text:match("%d+$") + 0
  if math.min(width, height) < 16 or math.max(width, height) > LARGEST_SIDE then return end
  return { width, height }
end

local read_path = matching(".", files.with_slashes)

---@param choices table<string, true>
---@return fun(text: string): string?
local function one_of(choices)
  return function(text)
    return choices[text] and text or nil
  end
end

---@type table<string, alula.Flag>
local FLAGS = {
  ["--help"] = {},
  ["--version"] = {},
  ["--seed"] = { wants = "a whole number", read = matching("^%-?%d+$", exact_number) },
  ["--user-dir"] = { wants = "a folder", read = read_path },
  ["--record"] = { wants = "a file's name", read = read_path },
  ["--verify"] = {},
  ["--only"] = { wants = "part of a case's name", read = matching(".", tostring) },
  ["--output"] = {
    wants = "a file's name that ends in .zip",
    read = matching("%.[Zz][Ii][Pp]$", files.with_slashes),
  },
  ["--dev"] = {},
  ["--hold-on-error"] = {},
  ["--headless"] = {},
  ["--no-game"] = {},
  ["--game"] = {},
  ["--level"] = {
    wants = "PACK:NAME, as in my_pack:valley",
    read = matching("^[^:]+:.", tostring),
  },
  ["--ticks"] = { wants = "a whole number, 0 or more", read = matching("^%d+$", exact_number) },
  ["--screenshot"] = { wants = "a file's name", read = read_path },
  ["--size"] = {
    wants = ("WxH, as in 1280x720, each from 16 to %d"):format(LARGEST_SIDE),
    read = matching("^%d+[xX]%d+$", read_size),
  },
  ["--quality"] = {
    wants = "low, medium or high",
    read = one_of { low = true, medium = true, high = true },
  },
  ["--target"] = { wants = "linux or windows", read = one_of { linux = true, windows = true } },
  ["--runtime"] = { wants = "a folder", read = read_path },
}

---@class alula.Command
---@field flags string those it takes besides --help and --version
---@field needs? string what its first word must be
---@field takes_one? boolean it has no other words
---@field own_flags? table<string, alula.Flag> those that it reads in its own way

local SHOWING = "--headless --ticks --screenshot --size --quality --user-dir"

---@type table<string, alula.Command>
local COMMANDS = {
  play = { flags = SHOWING .. " --level --dev --hold-on-error --record --no-game --seed" },
  replay = { flags = SHOWING .. " --verify", needs = "a recording" },
  debug = { flags = "" },
  run = { flags = "" },
  new = { flags = "--game", needs = "a folder's name", takes_one = true },
  check = { flags = "--user-dir", needs = "a pack's folder or zip" },
  test = { flags = "--seed --user-dir --only", needs = "a pack's folder or zip" },
  pack = { flags = "--user-dir --output", needs = "a pack's folder" },
  export = {
    flags = "--user-dir --target --runtime",
    own_flags = { ["--output"] = { wants = "a folder, or a zip's name", read = read_path } },
    needs = "a pack's folder or zip",
  },
}

COMMANDS.edit = { flags = COMMANDS.play.flags, needs = "a pack's folder or zip" }

-- An exported game has neither the template nor the runtimes that these two copy from.
if default_game.is_exported then
  COMMANDS.new, COMMANDS.export = nil, nil
  command_line.HELP = command_line.HELP
    :gsub("\n  alula new [^\n]*", "")
    :gsub("\n  alula export [^\n]*", "")
    :gsub("Options of export:.-\n\n", "")
    :gsub(", pack and export:", " and pack:")
    :gsub("\n  alula ", "\n  " .. default_game.program .. " ")
end

local SHORT_FLAGS = { ["-h"] = "--help", ["-o"] = "--output" }

---@param request table the command so far
---@param words string[]
---@return alula.Request?
---@return string? problem
local function read_flags(request, words)
  local command, flags = COMMANDS[request.command], {}
  for name in ("--help --version " .. command.flags):gmatch("%S+") do
    flags[name] = FLAGS[name]
  end
  for name, flag in pairs(command.own_flags or {}) do
    flags[name] = flag
  end
  while words[1] do
    local word = table.remove(words, 1)
    local name, text = word:match("^(%-%-[^=]+)=(.*)$")
    name = name or SHORT_FLAGS[word] or word
    local flag, key = flags[name], name:sub(3):gsub("-", "_")
    if request.command == "play" and word:find("^[^-].*%.alula$") then
      return nil, ("%s is a recording; to play it, run alula replay %s"):format(word, word)
    elseif not name:find("^%-") then
      table.insert(request.named, files.with_slashes(word))
    elseif not flag then
      local hint = check.suggest(name, order.keys(flags), true)
      return nil, ("%s has no option %s%s"):format(request.command, name, hint)
    elseif not flag.read then
      if text then return nil, name .. " takes no value" end
      request[key] = true
    else
      text = text or not flags[words[1] or "--help"] and table.remove(words, 1) or nil
      request[key] = text and flag.read(text)
      if not request[key] then
        return nil,
          ("%s needs %s%s"):format(name, flag.wants, text and ", not '" .. text .. "'" or "")
      end
    end
  end
  if command.needs and not (request.named[1] or request.help or request.version) then
    return nil, ("%s needs %s"):format(request.command, command.needs)
  end
  if request.command == "export" and not (request.output or request.help or request.version) then
    return nil, "export needs -o and a folder, or a name that ends in .zip"
  end
  if command.takes_one and request.named[2] then
    return nil, ("%s takes one name; put quotes round one with spaces"):format(request.command)
  end
  if request.command == "debug" and request.named[1] then
    return nil, "debug takes no arguments; the editor sends those of play in its `args`"
  end
  request.dev = request.dev or request.hold_on_error
  if request.command == "replay" then request.recording = table.remove(request.named, 1) end
  return request
end

---@param arguments string[] with the program's name at 0
---@return alula.Request?
---@return string? problem
function command_line.parse(arguments)
  local words, first = { unpack(arguments) }, arguments[1] or ""
  if first == "run" then
    if not arguments[2] then return nil, "run needs a script" end
    local shifted = {}
    for i = 0, #arguments do
      shifted[i - 2] = arguments[i]
    end
    return { command = "run", named = {}, arguments = shifted, help = arguments[2] == "--help" }
  end
  if COMMANDS[first] then
    return read_flags({ command = table.remove(words, 1), named = {} }, words)
  end
  if first:find("^%a+$") and not system.kind(first) then
    local hint = check.suggest(first, order.keys(COMMANDS))
    return nil, ("'%s' is neither a command nor a folder%s"):format(first, hint)
  end
  return read_flags({ command = "play", named = {} }, words)
end

return command_line
