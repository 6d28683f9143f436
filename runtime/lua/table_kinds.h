// Tells the tables that hold state from those that are code or handles.
#pragma once

#include "lua/values.h"

typedef enum {
    TABLE_NONE,     // not a table
    TABLE_DATA,     // no metatable; or a vector, a rotation or a table of game.state
    TABLE_INSTANCE, // data with a pack's metatable
    TABLE_CLASS,
    TABLE_HANDLE, // the engine's, which names its metatable with `__metatable`
} TableKind;

TableKind table_kind(lua_State *L, int index);

// Pushes the weak set of the metatables that packs have protected with `__metatable`.
void push_pack_metatables(lua_State *L);
