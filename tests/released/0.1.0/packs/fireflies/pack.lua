return {
  id = "fireflies",
  version = "1.0.0",
  title = "Fireflies",
  description = "Two new ways for embers to fidget, and a new formation. X changes formation.",
  requires = { emberwake = ">=0.1 <2" },
}
