return {
  id = "gannet",
  version = "1.0.0",
  title = "Gannet",
  description = "Seaplanes that race and fight among sea cliffs, for one to four players.",
  game = true,
  start = "stacks_race",
  title_screen = "title",
  requires = { "kit_courses", "kit_menus", "kit_piloting", "kit_scenery" },
}
