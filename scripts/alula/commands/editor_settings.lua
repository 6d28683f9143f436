-- The files by which editors complete, check and debug a new pack.
local files = require "alula.base.files"
local json = require "alula.json"
local system = require "alula.native.system"

-- For lua-language-server, which most editors use.
local LANGUAGE_SERVER = [[
{
  "runtime.version": "LuaJIT",
  "runtime.builtin": { "ffi": "disable" },
  "workspace.library": [LIBRARY],
  "workspace.checkThirdParty": false
}
]]

-- VS Code reads this, and so does nvim-dap.
local LAUNCH = [[
{
  "version": "0.2.0",
  "configurations": [
    {
      "name": "Play",
      "type": "alula",
      "request": "launch",
      "alula": PROGRAM,
      "args": ["${workspaceFolder}", "--level", LEVEL, "--dev"]
    },
    {
      "name": "Replay a recording",
      "type": "alula",
      "request": "launch",
      "alula": PROGRAM,
      "args": ["replay", "${input:recording}", "${workspaceFolder}"]
    }
  ],
  "inputs": [{ "id": "recording", "type": "promptString", "description": "The recording's path" }]
}
]]

---@param level string that the game starts in
---@return table<string, string> texts by path
return function(level)
  local words = {
    LEVEL = json.encode(level),
    LIBRARY = json.encode(system.stock .. "/scripts"),
    PROGRAM = json.encode(
      system.program_folder .. (system.name == "windows" and "/alula.exe" or "/alula")
    ),
  }
  local texts = {
    [".luarc.json"] = LANGUAGE_SERVER:gsub("%u%u%u%u%u+", words),
    [".vscode/launch.json"] = LAUNCH:gsub("%u%u%u%u%u+", words),
  }
  for _, name in ipairs { "package.json", "extension.js" } do
    texts[".vscode/extensions/alula/" .. name] =
      assert(files.read(system.stock .. "/scripts/vscode/" .. name))
  end
  return texts
end
