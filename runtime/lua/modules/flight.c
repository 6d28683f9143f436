// alula.flight: bodies, and the modes that move them.
#include "lua/flight/handles.h"

static int new_mode_of_kind(lua_State *L) {
    return new_mode(L, (ModeKind)lua_tointeger(L, lua_upvalueindex(1)));
}

int open_flight(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"body", new_body}, {0}};
    luaL_newlib(L, FUNCTIONS);
    for (int kind = MODE_HOVER; kind <= MODE_AEROBATIC; kind++) {
        lua_pushinteger(L, kind);
        lua_pushcclosure(L, new_mode_of_kind, 1);
        lua_setfield(L, -2, MODE_NAMES[kind]);
    }
    return 1;
}
