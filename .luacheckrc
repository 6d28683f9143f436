std = "luajit"
max_line_length = 100
self = false
exclude_files = { "build*/" }
files["tests/"] = { std = "+busted" }
files["scripts/types/"] = { unused = false, unused_args = false }
