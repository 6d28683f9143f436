return {
  id = "emberwake",
  version = "0.2.0",
  title = "Emberwake",
  game = true,
  start = "playground",
  title_screen = "title",
  requires = { "kit_courses", "kit_menus", "kit_piloting", "kit_scenery" },
  exports = { "appearance", "course", "layout", "player", "trail" },
}
