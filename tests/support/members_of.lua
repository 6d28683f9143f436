-- Gives the methods and properties of a C object, by name.
return function(object)
  local index = debug.getmetatable(object).__index
  return type(index) == "table" and index or (select(2, debug.getupvalue(index, 1)))
end
