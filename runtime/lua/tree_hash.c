// LuaJIT visits keys in an order that differs between runs, and sorting them would cost more than
// the tick being hashed. So every value is hashed with the path that leads to it, and the results
// are summed. Tables are walked a level at a time: one that is met twice takes the sum of its
// shortest paths, which no order of visiting can change.
#include "lua/tree_hash.h"

#include "base/memory.h"
#include "lua/table_kinds.h"

typedef struct {
    const void *table;
    uint64_t path;
    uint32_t level, walk;
} Visit;

// Kept between walks, so that a steady tick allocates nothing.
static struct {
    Visit *slots;
    size_t capacity, count;
    uint32_t walk;
} seen;

static Visit *find_visit(const void *table) {
    size_t at = hash_mix((uintptr_t)table);
    for (;; at++) {
        Visit *visit = &seen.slots[at & (seen.capacity - 1)];
        if (visit->walk != seen.walk || visit->table == table) return visit;
    }
}

static void make_room(void) {
    if (2 * seen.count < seen.capacity) return;
    Visit *old = seen.slots;
    size_t old_capacity = seen.capacity;
    seen.capacity = old_capacity ? 2 * old_capacity : 1024;
    seen.slots = memory_new(seen.capacity, sizeof(Visit));
    for (size_t i = 0; i < old_capacity; i++)
        if (old[i].walk == seen.walk) *find_visit(old[i].table) = old[i];
    memory_free(old);
}

static bool holds_state(lua_State *L, int index) {
    TableKind kind = table_kind(L, index);
    return kind == TABLE_DATA || kind == TABLE_INSTANCE;
}

void hash_lua_value(lua_State *L, int index, Hash *hash) {
    int type = lua_type(L, index);
    const Object *object = type == LUA_TUSERDATA ? to_any_object(L, index) : NULL;
    hash_integer(hash, (uint64_t)type);
    if (type == LUA_TNUMBER) {
        // NaNs differ in their sign and payload by how they were made.
        double number = lua_tonumber(L, index);
        hash_number(hash, isnan(number) ? NAN : number);
    } else if (type == LUA_TSTRING) {
        size_t size;
        const char *text = lua_tolstring(L, index, &size);
        hash_bytes(hash, text, size);
    } else if (type == LUA_TBOOLEAN) {
        hash_integer(hash, (uint64_t)lua_toboolean(L, index));
    } else if (type == LUA_TTABLE) {
        push_raw_field(L, index, "id");
        size_t size = 0;
        const char *id = lua_tolstring(L, -1, &size);
        hash_bytes(hash, id, size);
        lua_pop(L, 1);
    } else if (object) {
        hash_bytes(hash, object->class->name, strlen(object->class->name));
        if (object->class->hash) object->class->hash(object->data, hash);
    }
}

// Queues the table on top of the stack if it is new. Gives what it adds to its holder's hash.
static uint64_t meet_table(lua_State *L, int queue, uint64_t path, uint32_t level) {
    make_room();
    Visit *visit = find_visit(lua_topointer(L, -1));
    if (visit->walk != seen.walk) {
        *visit = (Visit){lua_topointer(L, -1), 0, level, seen.walk};
        lua_pushvalue(L, -1);
        lua_rawseti(L, queue, (int)++seen.count);
    }
    if (visit->level < level) return visit->path;
    visit->path += path;
    return 0;
}

uint64_t hash_lua_tree(lua_State *L, int root) {
    root = absolute_index(L, root);
    luaL_newmetatable(L, "alula.tree_hash");
    int queue = lua_gettop(L);
    seen.walk++;
    seen.count = 0;
    lua_pushvalue(L, root);
    meet_table(L, queue, 0, 0);
    lua_pop(L, 1);

    uint64_t sum = 0;
    for (int next = 1; next <= (int)seen.count; next++) {
        lua_rawgeti(L, queue, next);
        lua_pushnil(L);
        lua_rawseti(L, queue, next);
        Visit holder = *find_visit(lua_topointer(L, -1));
        for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1)) {
            Hash hash = {holder.path};
            hash_lua_value(L, -2, &hash);
            if (lua_istable(L, -2) && holds_state(L, -2)) {
                lua_pushvalue(L, -2);
                hash_integer(&hash, meet_table(L, queue, hash.value, holder.level + 1));
                lua_pop(L, 1);
            }
            if (holds_state(L, -1))
                hash_integer(&hash, meet_table(L, queue, hash.value, holder.level + 1));
            else
                hash_lua_value(L, -1, &hash);
            sum += hash.value;
        }
        lua_pop(L, 1);
    }
    lua_pop(L, 1);
    return sum;
}
