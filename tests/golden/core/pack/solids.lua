-- A solid of every shape that can be ridden, each about 12 m across.
local function mesh()
  return {
    shape = "mesh",
    vertices = { 7, 0, 0, 0, 0, 7, -7, 0, 0, 0, 0, -7, 0, 30, 0, 0, -30, 0 },
    indices = { 1, 5, 2, 2, 5, 3, 3, 5, 4, 4, 5, 1, 2, 6, 1, 3, 6, 2, 4, 6, 3, 1, 6, 4 },
  }
end

return {
  { shape = "cylinder", radius = 6, height = 60 },
  { shape = "box", size = { 12, 60, 9 } },
  { shape = "sphere", radius = 8 },
  { shape = "capsule", radius = 5, height = 50 },
  { shape = "prism", outline = { -7, -20, 7, -20, 7, 20, 0, 9, -7, 20 }, depth = 10 },
  mesh(),
}
