// Hashes Lua values, and whole graphs of tables, to the same bits in every run.
#pragma once

#include "lua/object.h"

bool is_container(lua_State *L, int index); // a table to look inside, rather than a handle
void hash_lua_value(lua_State *L, int index, Hash *hash); // a table counts as its `id` alone
uint64_t hash_lua_tree(lua_State *L, int root);
