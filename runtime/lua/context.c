#include "lua/context.h"

static const char CONTEXT[] = "alula.context";

void push_context(lua_State *L) {
    lua_getfield(L, LUA_REGISTRYINDEX, CONTEXT);
}

void push_context_field(lua_State *L, const char *name) {
    push_context(L);
    lua_getfield(L, -1, name);
    lua_remove(L, -2);
}

void set_context(lua_State *L) {
    lua_setfield(L, LUA_REGISTRYINDEX, CONTEXT);
}
