return {
  id = "grappling_hook",
  version = "1.0.0",
  title = "Grappling hook",
  description = "Hold H to throw a line at the rock ahead and swing from it.",
  requires = { emberwake = ">=0.1 <2" },
}
