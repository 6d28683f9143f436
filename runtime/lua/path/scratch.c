#include "lua/path/scratch.h"

typedef struct {
    ScratchBinding *binding;
    void *scratch;
} Call;

static int run_binding(lua_State *L) {
    const Call *call = lua_touserdata(L, -1);
    lua_pop(L, 1);
    return call->binding(L, call->scratch);
}

int call_with_scratch(lua_State *L, ScratchBinding *binding, void *scratch,
                      void (*release)(void *scratch)) {
    Call call = {binding, scratch};
    lua_pushcfunction(L, run_binding);
    lua_insert(L, 1);
    lua_pushlightuserdata(L, &call);
    int status = lua_pcall(L, lua_gettop(L) - 1, LUA_MULTRET, 0);
    release(scratch);
    if (status == 0) return lua_gettop(L);
    // The message has no line yet, since its caller was C.
    if (lua_type(L, -1) == LUA_TSTRING) raise_error(L, "%s", lua_tostring(L, -1));
    return lua_error(L);
}
