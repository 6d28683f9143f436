return { land = { "--ticks", "600" } }
