---@param arguments string[]
---@return integer status
return function(arguments)
  return require("alula.commands.run")(arguments)
end
