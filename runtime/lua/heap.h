// A Lua state whose memory is charged to the current account.
#pragma once

#include <lua.h>
#include <stdint.h>

lua_State *heap_new_state(void);
void heap_close_state(lua_State *L);

// Of a table, function or coroutine. It rises with each one made, so unlike an address it orders
// them in the same way in every run.
uint64_t heap_serial(lua_State *L, int index);
