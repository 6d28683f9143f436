-- Temporary folders and packs, removed when the test that made them ends.
local system = require "alula.native.system"

local scratch = {}

local made = {}

function scratch.quote(text)
  return "'" .. text:gsub("'", [['\'']]) .. "'"
end

function scratch.shell(command)
  local pipe = assert(io.popen(command))
  local output = pipe:read("*a")
  pipe:close()
  return (output:gsub("\n$", ""))
end

function scratch.folder()
  made[#made + 1] = assert(system.resolve(scratch.shell("mktemp -d")))
  return made[#made]
end

local function put(path, text, mode)
  local file = io.open(path, mode)
  if not file then
    assert(system.make_folder(path:match("^(.*)/")))
    file = assert(io.open(path, mode))
  end
  file:write(text)
  file:close()
end

function scratch.write(path, text)
  put(path, text, "wb")
end

function scratch.append(path, text)
  put(path, text, "ab")
end

-- `files` may hold its own pack.lua. Otherwise `manifest` adds fields to the least one.
function scratch.pack(id, files, manifest, folder)
  folder = folder or scratch.folder() .. "/" .. id
  local least = ('return { id = %q, version = "1.0.0", %s }'):format(id, manifest or "")
  scratch.write(folder .. "/pack.lua", least)
  for path, text in pairs(files) do
    scratch.write(folder .. "/" .. path, text)
  end
  return folder
end

function scratch.copy_of(folder)
  local copy = scratch.folder() .. "/copy"
  os.execute(("cp -r %s %s"):format(scratch.quote(folder), scratch.quote(copy)))
  return copy
end

function scratch.clean()
  for i = #made, 1, -1 do
    os.execute("rm -rf " .. scratch.quote(table.remove(made, i)))
  end
end

return scratch
