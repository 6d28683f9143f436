return {
  id = "names",
  version = "1.0.0",
  title = "Released names",
  author = "Alula",
  description = "Tries every public name of Alula 0.1.0, as a pack would.",
  start = "empty",
  title_screen = "empty",
  requires = { alula = ">=0.1", emberwake = ">=0.1 <2" },
  optional = { "absent" },
  conflicts = { rival = "*" },
  exports = { "names" },
}
