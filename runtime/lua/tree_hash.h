// Hashes Lua values, and whole graphs of tables, to the same bits in every run.
#pragma once

#include "lua/object.h"

void hash_lua_value(lua_State *L, int index, Hash *hash); // a table counts as its `id` alone
uint64_t hash_lua_tree(lua_State *L, int root);
