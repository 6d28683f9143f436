-- Visits a list of names.lua. `visit` gets a name, its choices, and whether it is required.
return function(list, visit)
  for name, rest in list:gmatch("([^%s=!]+)(%S*)") do
    local choices = {}
    for choice in rest:gmatch("[%w_]+") do
      table.insert(choices, choice)
    end
    visit(name, choices, rest:find("!") ~= nil)
  end
end
