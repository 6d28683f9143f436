-- What a pack is told about a global that it does not have.
local undeclared = {}

local NO_FILES = "a pack reads its own files with alula.data, and saves with game.storage"

---Libraries test for these, so they are nil rather than errors. Each has the advice to give.
---@type table<string, string>
local WITHHELD = { dofile = "use require", loadfile = "use require", io = NO_FILES }
for name in ("ffi jit newproxy love arg warn rawlen bit32 _ENV os debug"):gmatch("%S+") do
  WITHHELD[name] = ""
end

---@param name any
---@return boolean
function undeclared.is_withheld(name)
  return WITHHELD[name] ~= nil
end

---@param name string a global, or a field of one, as in "io.open"
---@return string
function undeclared.explain(name)
  local advice = WITHHELD[name:match("^[^.]*")]
  if advice then
    return ("'%s' is not available to packs%s"):format(name, advice ~= "" and "; " .. advice or "")
  end
  if undeclared.modules["alula." .. name] then
    return ("'%s' is not declared; add local %s = require \"alula.%s\""):format(name, name, name)
  end
  return ("'%s' is not declared; is it misspelt, or is its `local` missing?"):format(name)
end

---The modules that packs may require.
---@type table<string, any>
undeclared.modules = { ["alula.test"] = true }

undeclared.NO_SETTING =
  "cannot set the global '%s' here; declare it with `local`, or set it at the top level first"

---Lua's own message, with the reason if what was nil is withheld, or was never required.
---@param message string
---@param source string the line that failed
---@return string
function undeclared.annotate(message, source)
  local kind, name = message:match("^attempt to %a+ (%a+) '([%w_]+)' %(a nil value%)$")
  local library = kind == "field" and source:match("%f[%w_.](%a+)%." .. name .. "%f[^%w_]")
  local is_module = kind == "global" and undeclared.modules["alula." .. name]
  if not (is_module or WITHHELD[library or kind == "global" and name]) then return message end
  return undeclared.explain(library and library .. "." .. name or name)
end

---A misspelt name is an error in the pack's own scripts. Any other file may be a library, which is
---entitled to Lua's rules.
---@param name string "PACK/PATH"
---@param text string
---@return boolean
function undeclared.is_error_in(name, text)
  local path = name:lower():match("/(.*)$")
  return path == "main.lua" or path:find("^levels/") ~= nil or text:find("[\"']alula%.") ~= nil
end

return undeclared
