// Times work that is called from Lua, interpreted as a pack's code is.
#pragma once

#include "lua/values.h"

// A state with the modules loaded and the function that `source` returns at index 1. Push its
// arguments after it.
lua_State *script_open(const char *source);
// Calls the function, and gives its seconds, garbage collection included, and the number that it
// returns.
double script_time(lua_State *L, double *result);
void script_close(lua_State *L);
