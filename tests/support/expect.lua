local expect = {}

-- Asserts that `fn` raises an error holding each of the plain strings.
function expect.raises(fn, ...)
  local finished, message = pcall(fn)
  assert(not finished, "expected an error")
  expect.holds(message, ...)
end

function expect.holds(text, ...)
  for _, part in ipairs { ... } do
    if not text:find(part, 1, true) then error(("expected %q in:\n%s"):format(part, text), 2) end
  end
end

function expect.near_vector(expected, actual, tolerance)
  if actual:distance(expected) <= (tolerance or 1e-9) then return end
  error(("expected %s, got %s"):format(require("alula.vec3")(expected), actual), 2)
end

return expect
