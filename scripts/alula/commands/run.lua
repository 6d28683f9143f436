-- alula run FILE.lua [ARG...]

---@param request alula.Request
---@return integer status
return function(request)
  local arguments = request.arguments --[[@as string[] ]]
  rawset(_G, "arg", arguments)
  table.insert(package.loaders, function(name)
    return name:find("^alula%.")
        and "\n\talula.game, input, level and test exist only inside a pack"
      or nil
  end)
  local chunk, problem = loadfile(arguments[0] ~= "-" and arguments[0] or nil)
  if chunk then
    local finished, trace = xpcall(chunk, debug.traceback, unpack(arguments))
    if finished then return 0 end
    problem = tostring(trace)
  end
  io.stderr:write(problem, "\n")
  return 1
end
