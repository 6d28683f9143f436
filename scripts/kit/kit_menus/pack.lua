return {
  id = "kit_menus",
  version = "1.0.0",
  title = "Kit: menus",
  description = "The title, the level list, results, the HUD and dialogue.",
  exports = {
    "clock",
    "dialogue",
    "flow",
    "hud",
    "keys",
    "levels",
    "marker",
    "results",
    "style",
    "title",
  },
}
