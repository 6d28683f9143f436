// alula.native.channel: standard input and output, for `alula debug`.
#include "platform/channel.h"

#include "lua/values.h"

static int open_channel(lua_State *L) {
    Error error;
    if (!channel_open(&error)) raise_error(L, "%s", error.message);
    return 0;
}

static int read_bytes(lua_State *L) {
    static char bytes[CHANNEL_CAPACITY];
    int count = channel_read(bytes, check_range(L, 1, "seconds", 0, 3600));
    if (count >= 0) lua_pushlstring(L, bytes, count);
    return count >= 0;
}

static int write_bytes(lua_State *L) {
    const char *bytes = check_string(L, 1, "bytes");
    lua_pushboolean(L, channel_write(bytes, lua_objlen(L, 1)));
    return 1;
}

int open_native_channel(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {
        {"open", open_channel}, {"read", read_bytes}, {"write", write_bytes}, {0}};
    luaL_newlib(L, FUNCTIONS);
    return 1;
}
