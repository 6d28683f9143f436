-- The packs that come with Alula, each by its folder here, whose last part is the pack's id.
return {
  game = "emberwake", -- played unless Alula is told otherwise
  -- Other games, and libraries: each is loaded when it is chosen or required.
  available = {
    "kit/kit_courses",
    "kit/kit_menus",
    "kit/kit_piloting",
    "kit/kit_scenery",
    "gannet",
  },
}
