-- Lua's `package` table, as one pack sees it, and the `require` that obeys it.
local program = require "alula.script.program"

---@param code alula.Code
---@param pack alula.Pack
---@return table package
---@return fun(name: string): any require
return function(code, pack)
  local package = { path = program.PATH, cpath = "", config = "/\n;\n?\n!\n-\n", preload = {} }
  local others = {}

  ---@return string?
  local function search_path()
    local path = rawget(package, "path")
    return type(path) == "string" and path or nil
  end

  ---@param name any
  ---@return string? file
  local function find(name)
    return type(name) == "string" and program.find(code, pack, name, search_path()) or nil
  end

  -- A file's value stays with the file, so that it is reloaded and rewound with it.
  package.loaded = setmetatable({}, {
    __metatable = "package.loaded",
    __index = function(_, name)
      local file = find(name)
      if not file then return others[name] end
      return code.files[file] and code.files[file].value
    end,
    __newindex = function(_, name, value)
      local file = code.files[find(name)]
      if file and file.running then
        file.value = value
      elseif not file then
        others[name] = value
      end
    end,
  })

  local loaders = {}
  return package,
    function(name)
      local loader = package.preload[name]
      if loader and loaders[name] ~= loader then
        loaders[name], others[name] = loader, nil
        others[name] = loader(name) or others[name] or true
      end
      if others[name] ~= nil and (loader or not find(name)) then return others[name] end
      return program.require(code, pack, name, search_path())
    end
end
