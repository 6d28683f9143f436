// Times work that is called from Lua, interpreted as a pack's code is.
#pragma once

#include "lua/values.h"

lua_State *script_open(void);                       // with the modules loaded
void script_push(lua_State *L, const char *source); // the function that it returns
// Calls the function at `index` with the values after it. Gives its seconds, garbage collection
// included, and the number that it returns.
double script_time(lua_State *L, int index, int arguments, double *result);
void script_close(lua_State *L);
