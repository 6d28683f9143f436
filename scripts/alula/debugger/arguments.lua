-- Checks a request's arguments before it changes anything. In the protocol, a field that we read has
-- the same type wherever it appears.
local TYPES = {}
for expected, names in pairs {
  number = "line frameId startFrame levels variablesReference sourceReference start count",
  string = "path name value expression context condition hitCondition logMessage dataId",
  table = "source breakpoints lines filters",
} do
  for name in names:gmatch("%S+") do
    TYPES[name] = expected
  end
end

---@param arguments table
local function check(arguments)
  for name, value in pairs(arguments) do
    local expected = TYPES[name]
    if expected and type(value) ~= expected then
      error(("the argument `%s` must be a %s, not a %s"):format(name, expected, type(value)), 0)
    end
    if type(value) == "table" and (expected or type(name) == "number") then check(value) end
  end
end

return check
