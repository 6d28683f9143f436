return {
  id = "game",
  version = "0.1.0",
  title = "Game",
  game = true,
  start = "first",
  title_screen = "title",
  requires = {
    alula = ">=0.2",
    kit_piloting = ">=1 <2",
    kit_courses = ">=1 <2",
    kit_menus = ">=1 <2",
    kit_scenery = ">=1 <2",
  },
}
