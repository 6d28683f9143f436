-- The options of `alula play` that make each recording.
return {
  arithmetic = { "--no-game", "--level", "core:arithmetic", "--ticks", "240" },
  flocks = { "--no-game", "--level", "core:flocks", "--ticks", "600" },
  modes = { "--no-game", "--level", "core:modes", "--ticks", "1200" },
  riding = { "--no-game", "--level", "core:riding", "--ticks", "1200" },
  shapes = { "--no-game", "--level", "core:shapes", "--ticks", "60" },
}
