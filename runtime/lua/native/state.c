// alula.native.state: saves, restores, orders and hashes C objects for the engine's snapshots.
#include "lua/context.h"
#include "lua/heap.h"
#include "lua/table_kinds.h"
#include "lua/tree_hash.h"

#include <inttypes.h>
#include <stdio.h>

static Object *check_any_object(lua_State *L, int index) {
    Object *object = to_any_object(L, index);
    if (!object) raise_wrong_type(L, index, "state", "given a handle");
    return object;
}

static void copy_object(const Class *class, void *to, const void *from) {
    if (class->copy)
        class->copy(to, from);
    else
        memcpy(to, from, class->size);
}

// A saved copy is an object of the same class, so the collector frees it the same way.
static int save(lua_State *L) {
    Object *object = check_any_object(L, 1);
    if (object->class->state == STATE_NONE) return 0;
    copy_object(object->class, push_object(L, object->class), object->data);
    push_context_field(L, "instances");
    lua_pushlightuserdata(L, lua_touserdata(L, -2));
    lua_pushnil(L);
    lua_rawset(L, -3);
    lua_pop(L, 1);
    push_object_links(L, 1);
    return 2;
}

static int restore(lua_State *L) {
    Object *object = check_any_object(L, 1);
    copy_object(object->class, object->data, check_object(L, 2, "saved", object->class));
    return 0;
}

static int check_container(lua_State *L) {
    lua_pushboolean(L, table_kind(L, 1) == TABLE_DATA);
    return 1;
}

static int kind_of_table(lua_State *L) {
    static const char *const NAMES[] = {[TABLE_DATA] = "data",
                                        [TABLE_INSTANCE] = "instance",
                                        [TABLE_CLASS] = "class",
                                        [TABLE_HANDLE] = "handle"};
    lua_pushstring(L, NAMES[table_kind(L, 1)]);
    return 1;
}

static int creation(lua_State *L) {
    if (!lua_istable(L, 1) && !lua_isfunction(L, 1) && !lua_isthread(L, 1)) return 0;
    lua_pushnumber(L, (double)heap_serial(L, 1));
    return 1;
}

static int properties(lua_State *L) {
    Object *object = to_any_object(L, 1);
    const Property *property = object ? object->class->properties : NULL;
    lua_newtable(L);
    for (; property && property->name; property++) append_string(L, property->name);
    return 1;
}

static int serial(lua_State *L) {
    Object *object = to_any_object(L, 1);
    if (object) lua_pushnumber(L, (double)object->serial);
    return object != NULL;
}

static Hash hash_list(lua_State *L) {
    check_table(L, 1, "values");
    Hash hash = {0};
    for (int i = 1, count = (int)lua_objlen(L, 1); i <= count; i++) {
        lua_rawgeti(L, 1, i);
        hash_lua_value(L, -1, &hash);
        lua_pop(L, 1);
    }
    return hash;
}

static int push_digest(lua_State *L, uint64_t bits) {
    char text[17];
    snprintf(text, sizeof text, "%016" PRIx64, bits);
    lua_pushstring(L, text);
    return 1;
}

static int digest(lua_State *L) {
    return push_digest(L, hash_list(L).value);
}

static int digest_tree(lua_State *L) {
    check_table(L, 1, "root");
    return push_digest(L, hash_lua_tree(L, 1));
}

// A random stream's position is one Lua number, so that a snapshot holds it like any other.
static int seed(lua_State *L) {
    lua_pushnumber(L, (double)(hash_list(L).value >> 12));
    return 1;
}

static int random_at(lua_State *L) {
    uint64_t stream = (uint64_t)check_range(L, 1, "position", 0, 0x1p53) * HASH_STEP;
    lua_pushnumber(L, random_unit(&stream));
    return 1;
}

int open_native_state(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {
        {"save", save},         {"restore", restore},       {"is_container", check_container},
        {"serial", serial},     {"digest", digest},         {"digest_tree", digest_tree},
        {"seed", seed},         {"random_at", random_at},   {"table_kind", kind_of_table},
        {"creation", creation}, {"properties", properties}, {0}};
    luaL_newlib(L, FUNCTIONS);
    push_pack_metatables(L);
    lua_setfield(L, -2, "pack_metatables");
    return 1;
}
