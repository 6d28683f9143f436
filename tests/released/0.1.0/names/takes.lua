-- Asserts that a function knows each of its released options and their choices. It passes values of
-- the wrong type, so a nonsense name first shows that the call gets as far as looking at names.
local each = require "each"
local names = require "names"

local function complains(call, options, complaint)
  local finished, problem = pcall(call, options)
  return not finished and tostring(problem):find(complaint, 1, true) ~= nil
end

return function(label, call)
  assert(complains(call, { nonsense = 1 }, "no option 'nonsense'"), label .. " takes any option")
  each(names.options[label], function(name, choices)
    assert(
      not complains(call, { [name] = function() end }, "no option"),
      label .. " has lost " .. name
    )
    -- The refusal of a wrong choice lists the right ones.
    for _, choice in ipairs(choices) do
      assert(complains(call, { [name] = "nonsense" }, choice), label .. " has lost " .. choice)
    end
  end)
end
