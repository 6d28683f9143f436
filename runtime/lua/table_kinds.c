#include "lua/table_kinds.h"

#include <string.h>

void push_pack_metatables(lua_State *L) {
    if (!luaL_newmetatable(L, "alula.pack_metatables")) return;
    lua_newtable(L);
    set_string(L, "__mode", "k");
    lua_setmetatable(L, -2);
}

static bool has_field(lua_State *L, int table, const char *key) {
    push_raw_field(L, table, key);
    bool found = !lua_isnil(L, -1);
    lua_pop(L, 1);
    return found;
}

// Some libraries keep the metatable of a class's instances in a field such as `__instanceDict`.
static bool holds_metatable(lua_State *L, int table) {
    for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1)) {
        if (lua_type(L, -2) != LUA_TSTRING || strncmp(lua_tostring(L, -2), "__", 2) != 0) continue;
        if (!lua_istable(L, -1) || !has_field(L, -1, "__index")) continue;
        lua_pop(L, 2);
        return true;
    }
    return false;
}

// The metatable is on top of the stack. Gives NULL if it is a pack's.
static const char *engine_name(lua_State *L) {
    push_raw_field(L, -1, "__metatable");
    const char *name = lua_type(L, -1) == LUA_TSTRING ? lua_tostring(L, -1) : NULL;
    lua_pop(L, 1);
    if (!name || !strcmp(name, "vec3") || !strcmp(name, "quat")) return name;
    push_pack_metatables(L);
    lua_pushvalue(L, -2);
    lua_rawget(L, -2);
    if (!lua_isnil(L, -1)) name = NULL;
    lua_pop(L, 2);
    return name;
}

TableKind table_kind(lua_State *L, int index) {
    if (!lua_istable(L, index)) return TABLE_NONE;
    index = absolute_index(L, index);
    if (!lua_getmetatable(L, index))
        return has_field(L, index, "__index") ? TABLE_CLASS : TABLE_DATA;
    const char *name = engine_name(L);
    bool is_callable = !name && has_field(L, -1, "__call");
    lua_pop(L, 1);
    if (name) {
        bool is_data = !strcmp(name, "vec3") || !strcmp(name, "quat") || !strcmp(name, "state");
        return is_data ? TABLE_DATA : TABLE_HANDLE;
    }
    bool is_class = has_field(L, index, "__index") || (is_callable && holds_metatable(L, index));
    return is_class ? TABLE_CLASS : TABLE_INSTANCE;
}
