// alula.ease
#include "base/ease.h"
#include "lua/values.h"

static int at(lua_State *L) {
    int curve = check_choice(L, 1, "ease.at: the curve", EASE_NAMES);
    lua_pushnumber(L, ease(curve, check_number(L, 2, "ease.at: t")));
    return 1;
}

static int names(lua_State *L) {
    lua_newtable(L);
    for (const char *const *name = EASE_NAMES; *name; name++) append_string(L, *name);
    return 1;
}

int open_ease(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"at", at}, {"names", names}, {0}};
    luaL_newlib(L, FUNCTIONS);
    return 1;
}
