-- alula run FILE.lua [ARG...]

---@param arguments string[] the whole command line, from "run" on
---@return integer status
return function(arguments)
  local path = arguments[2]
  local script_arguments = {}
  for i = 0, #arguments do
    script_arguments[i - 2] = arguments[i]
  end
  rawset(_G, "arg", script_arguments)

  local chunk, problem = loadfile(path ~= "-" and path or nil)
  if chunk then
    local finished, trace = xpcall(chunk, debug.traceback, unpack(script_arguments))
    if finished then return 0 end
    problem = tostring(trace)
  end
  io.stderr:write("alula: ", problem, "\n")
  return 1
end
