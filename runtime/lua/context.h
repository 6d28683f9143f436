// Bindings act for one simulation at a time. Its context is a Lua table, which
// scripts/alula/base/context.lua describes.
#pragma once

#include "lua/values.h"

void push_context(lua_State *L);
void push_context_field(lua_State *L, const char *name);
void set_context(lua_State *L); // pops it
