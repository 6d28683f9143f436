// alula.native.utf8: the `utf8` library of Lua 5.3, which LÖVE also has.
#include "base/utf8.h"
#include "lua/values.h"

enum { LAST_CODE = 0x10ffff };

static bool is_continuation(char byte) {
    return (byte & 0xc0) == 0x80;
}

// Gives the character's length in bytes, or 0 if it is malformed. Lua's strings end with a zero.
static int decode(const char *text, unsigned *code) {
    static const unsigned LEAST[] = {0, 0, 0x80, 0x800, 0x10000};
    unsigned lead = *code = (unsigned char)*text;
    if (lead < 0x80) return 1;
    int length = lead >= 0xf8 ? 0 : lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : lead >= 0xc0 ? 2 : 0;
    *code &= 0x7fU >> length;
    for (int i = 1; i < length; i++) {
        if (!is_continuation(text[i])) return 0;
        *code = *code << 6 | (text[i] & 0x3f);
    }
    return *code >= LEAST[length] && *code <= LAST_CODE ? length : 0;
}

// A negative position counts from the end.
static lua_Integer position(lua_State *L, int index, lua_Integer otherwise, size_t size) {
    lua_Integer at = lua_isnoneornil(L, index)
                         ? otherwise
                         : (lua_Integer)check_number(L, index, "utf8: a position");
    return at >= 0 ? at : -at > (lua_Integer)size ? 0 : (lua_Integer)size + at + 1;
}

static int encode(lua_State *L) {
    int count = lua_gettop(L);
    luaL_Buffer buffer;
    luaL_buffinit(L, &buffer);
    for (int i = 1; i <= count; i++) {
        unsigned code = check_integer(L, i, "utf8.char: a code point", 0, LAST_CODE);
        char bytes[4];
        luaL_addlstring(&buffer, bytes, utf8_append(bytes, code) - bytes);
    }
    luaL_pushresult(&buffer);
    return 1;
}

static int code_points(lua_State *L) {
    size_t size;
    const char *text = luaL_checklstring(L, 1, &size);
    lua_Integer at = position(L, 2, 1, size), last = position(L, 3, at, size);
    luaL_argcheck(L, at >= 1, 2, "out of range");
    luaL_argcheck(L, last <= (lua_Integer)size, 3, "out of range");
    int count = 0;
    for (unsigned code; at <= last; count++) {
        int length = decode(text + at - 1, &code);
        if (!length) raise_error(L, "invalid UTF-8 code");
        luaL_checkstack(L, 1, "string slice too long");
        lua_pushinteger(L, code);
        at += length;
    }
    return count;
}

static int count_characters(lua_State *L) {
    size_t size;
    const char *text = luaL_checklstring(L, 1, &size);
    lua_Integer at = position(L, 2, 1, size), last = position(L, 3, -1, size), count = 0;
    luaL_argcheck(L, at >= 1 && at <= (lua_Integer)size + 1, 2, "initial position out of string");
    luaL_argcheck(L, last <= (lua_Integer)size, 3, "final position out of string");
    for (unsigned code; at <= last; count++) {
        int length = decode(text + at - 1, &code);
        if (!length) {
            lua_pushnil(L);
            lua_pushinteger(L, at);
            return 2;
        }
        at += length;
    }
    lua_pushinteger(L, count);
    return 1;
}

static int offset(lua_State *L) {
    size_t size;
    const char *text = luaL_checklstring(L, 1, &size);
    lua_Integer n = (lua_Integer)check_number(L, 2, "utf8.offset: n"), end = (lua_Integer)size;
    lua_Integer at = position(L, 3, n >= 0 ? 1 : end + 1, size) - 1;
    luaL_argcheck(L, at >= 0 && at <= end, 3, "position out of range");
    if (n != 0 && is_continuation(text[at]))
        raise_error(L, "initial position is a continuation byte");
    while (at > 0 && is_continuation(text[at])) at--;
    if (n > 0) n--;
    for (; n > 0 && at < end; n--) do
            at++;
        while (is_continuation(text[at]));
    for (; n < 0 && at > 0; n++) do
            at--;
        while (at > 0 && is_continuation(text[at]));
    if (n == 0)
        lua_pushinteger(L, at + 1);
    else
        lua_pushnil(L);
    return 1;
}

static int next_code(lua_State *L) {
    size_t size;
    const char *text = luaL_checklstring(L, 1, &size);
    size_t at = (size_t)check_range(L, 2, "utf8.codes: the position", 0, (double)size);
    unsigned code;
    if (at > 0)
        while (is_continuation(text[at])) at++;
    if (at >= size) return 0;
    int length = decode(text + at, &code);
    if (!length || is_continuation(text[at + length])) raise_error(L, "invalid UTF-8 code");
    lua_pushinteger(L, (lua_Integer)at + 1);
    lua_pushinteger(L, code);
    return 2;
}

static int codes(lua_State *L) {
    luaL_checkstring(L, 1);
    lua_pushcfunction(L, next_code);
    lua_pushvalue(L, 1);
    lua_pushinteger(L, 0);
    return 3;
}

int open_native_utf8(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"char", encode},          {"codepoint", code_points},
                                         {"len", count_characters}, {"offset", offset},
                                         {"codes", codes},          {0}};
    luaL_newlib(L, FUNCTIONS);
    set_string(L, "charpattern", "[%z\x01-\x7F\xC2-\xF4][\x80-\xBF]*");
    return 1;
}
