return {
  id = "kit_scenery",
  version = "1.0.0",
  title = "Kit: scenery",
  description = "Land, sea, sky, props, weather and wildlife, as kinds to place, and layered music.",
  exports = { "cover", "current", "land", "music", "nature", "props", "sky" },
}
