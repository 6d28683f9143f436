#include "lua/object.h"

#include "base/spelling.h"
#include "lua/context.h"

#include <string.h>

// Its slot in a metatable marks the userdata as an Object.
enum { OBJECT_MARK = 1 };

static uint64_t last_serial;

Object *to_any_object(lua_State *L, int index) {
    if (lua_type(L, index) != LUA_TUSERDATA || !lua_getmetatable(L, index)) return NULL;
    lua_rawgeti(L, -1, OBJECT_MARK);
    bool marked = lua_touserdata(L, -1) == &last_serial;
    lua_pop(L, 2);
    Object *object = lua_touserdata(L, index);
    return marked && object->class ? object : NULL;
}

// No other userdata that reaches a script is this long and begins with a class's address.
void *to_object(lua_State *L, int index, const Class *class) {
    Object *object = lua_touserdata(L, index);
    return object && lua_objlen(L, index) >= sizeof *object && object->class == class ? object->data
                                                                                      : NULL;
}

static const char *article(const char *noun) {
    return strchr("aeiou", noun[0]) ? "an" : "a";
}

void *check_object(lua_State *L, int index, const char *what, const Class *class) {
    void *data = to_object(L, index, class);
    if (data) return data;
    Object *object = to_any_object(L, index);
    const char *wanted = class->name, *found = object ? object->class->name : NULL;
    if (found)
        raise_error(L, "%s must be %s %s, not %s %s", what, article(wanted), wanted, article(found),
                    found);
    if (index == 1 && strchr(what, ':'))
        raise_error(L, "%s must be called on %s %s, with a colon", what, article(wanted), wanted);
    index = absolute_index(L, index);
    if (lua_isnone(L, index)) lua_settop(L, index);
    raise_wrong_type(L, index, what, lua_pushfstring(L, "%s %s", article(wanted), wanted));
}

static Object *check_self(lua_State *L) {
    Object *object = to_any_object(L, 1);
    if (!object) raise_error(L, "this object has been destroyed");
    return object;
}

// Upvalue 1 maps names to methods and to Property pointers. Upvalue 2 is the class's name.
static int refuse_member(lua_State *L) {
    const char *key = lua_isstring(L, 2) ? lua_tostring(L, 2) : luaL_typename(L, 2);
    const char *nearest = "";
    int least = 1000;
    for (lua_pushnil(L); lua_next(L, lua_upvalueindex(1)); lua_pop(L, 1)) {
        const char *name = lua_tostring(L, -2);
        int distance = spelling_distance(key, name);
        if (distance > least || (distance == least && strcmp(name, nearest) > 0)) continue;
        least = distance;
        nearest = name;
    }
    const char *noun = lua_tostring(L, lua_upvalueindex(2));
    raise_error(L, "%s %s has no '%.60s' (did you mean '%s'?)", article(noun), noun, key, nearest);
}

static int get_member(lua_State *L) {
    lua_pushvalue(L, 2);
    lua_rawget(L, lua_upvalueindex(1));
    if (lua_isfunction(L, -1)) return 1;
    Object *object = check_self(L);
    const Property *property = lua_touserdata(L, -1);
    if (!property) return refuse_member(L);
    property->push(L, object->data);
    return 1;
}

// Replaces the members on top of the stack by what serves them. Where they are all methods, the
// table itself can, which saves a call.
static void push_index(lua_State *L, const Class *class) {
    if (class->properties) {
        lua_pushstring(L, class->name);
        lua_pushcclosure(L, get_member, 2);
        return;
    }
    lua_newtable(L);
    lua_pushvalue(L, -2);
    lua_pushstring(L, class->name);
    lua_pushcclosure(L, refuse_member, 2);
    lua_setfield(L, -2, "__index");
    lua_setmetatable(L, -2);
}

static int refuse_assignment(lua_State *L) {
    const Class *class = check_self(L)->class;
    const char *advice = "";
    for (const luaL_Reg *method = class->methods; method && method->name; method++)
        if (strcmp(method->name, "set") == 0) advice = "; change it with :set { ... }";
    raise_error(L, "cannot assign to '%.60s' of %s %s%s",
                lua_isstring(L, 2) ? lua_tostring(L, 2) : "?", article(class->name), class->name,
                advice);
}

// Without the address, which would differ between runs.
static int describe(lua_State *L) {
    lua_pushstring(L, check_self(L)->class->name);
    return 1;
}

static int destroy(lua_State *L) {
    Object *object = to_any_object(L, 1);
    if (!object) return 0;
    object->class->destroy(object->data);
    object->class = NULL;
    return 0;
}

static void push_metatable(lua_State *L, const Class *class) {
    lua_pushlightuserdata(L, (void *)class);
    lua_rawget(L, LUA_REGISTRYINDEX);
    if (!lua_isnil(L, -1)) return;
    lua_pop(L, 1);

    static const luaL_Reg SHARED[] = {
        {"__newindex", refuse_assignment}, {"__tostring", describe}, {0}};
    luaL_newlib(L, SHARED);
    set_string(L, "__metatable", class->name);
    lua_pushlightuserdata(L, &last_serial);
    lua_rawseti(L, -2, OBJECT_MARK);
    if (class->destroy) {
        lua_pushcfunction(L, destroy);
        lua_setfield(L, -2, "__gc");
    }

    lua_newtable(L);
    if (class->methods) luaL_setfuncs(L, class->methods, 0);
    for (const Property *property = class->properties; property && property->name; property++) {
        lua_pushlightuserdata(L, (void *)property);
        lua_setfield(L, -2, property->name);
    }
    push_index(L, class);
    lua_setfield(L, -2, "__index");

    lua_pushlightuserdata(L, (void *)class);
    lua_pushvalue(L, -2);
    lua_rawset(L, LUA_REGISTRYINDEX);
}

void *push_object(lua_State *L, const Class *class) {
    Object *object = lua_newuserdata(L, sizeof *object + class->size);
    *object = (Object){class, ++last_serial};
    memset(object->data, 0, class->size);
    push_metatable(L, class);
    lua_setmetatable(L, -2);
    lua_newtable(L);
    lua_setfenv(L, -2);
    if (class->state == STATE_INSTANCE) {
        push_context_field(L, "instances");
        lua_pushlightuserdata(L, object);
        lua_pushvalue(L, -3);
        lua_rawset(L, -3);
        lua_pop(L, 1);
    }
    return object->data;
}

void push_object_links(lua_State *L, int index) {
    lua_getfenv(L, index);
}
