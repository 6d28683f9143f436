// alula.native.flock: lets every flock see the motions and formations that the game defines.
#include "lua/flock/scripts.h"

static int share(lua_State *L) {
    luaL_checktype(L, 1, LUA_TFUNCTION);
    lua_settop(L, 1);
    share_flock_definitions(L);
    return 0;
}

int open_native_flock(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"share", share}, {0}};
    luaL_newlib(L, FUNCTIONS);
    return 1;
}
