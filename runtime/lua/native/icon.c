// alula.native.icon: a game's picture, for its window and its program.
#include "render/icon.h"
#include "lua/values.h"
#include "platform/window.h"

enum { WINDOW_ICON_SIDE = 128 };

// Pushes the pixels as a userdata.
static uint8_t *push_icon(lua_State *L, int side, Error *error) {
    const char *bytes = check_string(L, 1, "image"), *name = check_string(L, 2, "name");
    uint8_t *rgba = lua_newuserdata(L, (size_t)side * side * 4);
    return icon_decode(bytes, lua_objlen(L, 1), name, side, rgba, error) ? rgba : NULL;
}

static int pixels(lua_State *L) {
    int side = check_integer(L, 3, "side", 1, 256);
    Error error;
    const uint8_t *rgba = push_icon(L, side, &error);
    if (!rgba) return push_failure(L, &error);
    lua_pushlstring(L, (const char *)rgba, (size_t)side * side * 4);
    return 1;
}

static int show(lua_State *L) {
    Error error;
    const uint8_t *rgba = push_icon(L, WINDOW_ICON_SIDE, &error);
    if (!rgba) return push_failure(L, &error);
    window_set_icon(rgba, WINDOW_ICON_SIDE);
    lua_pushboolean(L, true);
    return 1;
}

int open_native_icon(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"pixels", pixels}, {"show", show}, {0}};
    luaL_newlib(L, FUNCTIONS);
    return 1;
}
