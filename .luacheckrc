std = "luajit"
max_line_length = 120 -- StyLua wraps code at 100; this is for comments and strings
self = false
exclude_files = { "build*/" }
files["tests/"] = { std = "+busted" }
files["scripts/types/"] = { unused = false, unused_args = false }
