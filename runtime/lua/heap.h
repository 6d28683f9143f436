// A Lua state whose memory is charged to the current account.
#pragma once

#include <lua.h>

lua_State *heap_new_state(void);
void heap_close_state(lua_State *L);
