// alula.physics: worlds and the questions that they answer.
#include "lua/physics/filter.h"
#include "lua/physics/handles.h"
#include "lua/physics/section.h"

#define RADIUS_LIMIT 1e6
enum { BATCH_LIMIT = 100000 };

static int sweep(lua_State *L) {
    World *world = check_object(L, 1, "world:sweep", &WORLD_CLASS);
    Vec3 from = check_vec3(L, 2, "world:sweep: from"), to = check_vec3(L, 3, "world:sweep: to");
    double radius =
        lua_isnoneornil(L, 4) ? 0 : check_range(L, 4, "world:sweep: radius", 0, RADIUS_LIMIT);
    Filter space;
    const Filter *filter = check_filter(L, 5, "world:sweep", &space);
    Hit hit;
    lua_pushnil(L);
    if (!world_sweep(world, from, to, radius, filter, &hit)) return 1;
    begin_touch(L, hit.point, hit.normal);
    push_collider(L, 1, hit.collider->id);
    lua_pushnumber(L, hit.fraction);
    lua_pushnumber(L, hit.depth);
    end_touch(L, 3);
    return 1;
}

static int cast(lua_State *L) {
    static const char *const NAMES[] = {"world:cast: x1", "world:cast: y1", "world:cast: z1",
                                        "world:cast: x2", "world:cast: y2", "world:cast: z2"};
    World *world = check_object(L, 1, "world:cast", &WORLD_CLASS);
    double ends[6];
    for (int i = 0; i < 6; i++) ends[i] = check_number(L, 2 + i, NAMES[i]);
    int count = lua_gettop(L);
    double radius =
        count < 8 || lua_isnil(L, 8) ? 0 : check_range(L, 8, "world:cast: radius", 0, RADIUS_LIMIT);
    Filter space;
    const Filter *filter = count < 9 ? NULL : check_filter(L, 9, "world:cast", &space);
    Hit hit;
    lua_pushnil(L);
    if (!world_sweep(world, vec3(ends[0], ends[1], ends[2]), vec3(ends[3], ends[4], ends[5]),
                     radius, filter, &hit))
        return 1;
    lua_pushnumber(L, hit.fraction);
    lua_pushnumber(L, hit.normal.x);
    lua_pushnumber(L, hit.normal.y);
    lua_pushnumber(L, hit.normal.z);
    push_collider(L, 1, hit.collider->id);
    return 5;
}

static int cast_all(lua_State *L) {
    World *world = check_object(L, 1, "world:cast_all", &WORLD_CLASS);
    if (!is_table(L, 2)) raise_wrong_type(L, 2, "world:cast_all: ends", "a flat list of numbers");
    if (!lua_istable(L, 3))
        raise_wrong_type(L, 3, "world:cast_all: fractions", "a table of your own");
    double radius =
        lua_isnoneornil(L, 4) ? 0 : check_range(L, 4, "world:cast_all: radius", 0, RADIUS_LIMIT);
    Filter space;
    const Filter *filter = check_filter(L, 5, "world:cast_all", &space);
    int numbers = (int)lua_objlen(L, 2), count = numbers / 6, hits = 0;
    if (numbers % 6 || count > BATCH_LIMIT)
        raise_error(L,
                    "world:cast_all: ends has %d numbers; it needs six for each of up to %d casts",
                    numbers, BATCH_LIMIT);
    for (int i = 0; i < count; i++) {
        double at[6];
        check_numbers_at(L, 2, "world:cast_all: ends", 6 * i + 1, 6, at);
        Hit hit;
        bool met = world_sweep(world, vec3(at[0], at[1], at[2]), vec3(at[3], at[4], at[5]), radius,
                               filter, &hit);
        if (met)
            lua_pushnumber(L, hit.fraction);
        else
            lua_pushboolean(L, false);
        lua_rawseti(L, 3, i + 1);
        hits += met;
    }
    for (int i = (int)lua_objlen(L, 3); i > count; i--) {
        lua_pushnil(L);
        lua_rawseti(L, 3, i);
    }
    lua_pushinteger(L, hits);
    return 1;
}

static int nearest(lua_State *L) {
    World *world = check_object(L, 1, "world:nearest", &WORLD_CLASS);
    Vec3 point = check_vec3(L, 2, "world:nearest: point");
    double reach = check_range(L, 3, "world:nearest: reach", 0, RADIUS_LIMIT);
    Filter space;
    const Filter *filter = check_filter(L, 4, "world:nearest", &space);
    Nearest found;
    lua_pushnil(L);
    if (!world_nearest(world, point, reach, filter, &found)) return 1;
    begin_touch(L, found.surface.point, found.surface.normal);
    push_collider(L, 1, found.collider->id);
    end_touch(L, 1);
    set_number(L, "distance", found.surface.distance);
    return 1;
}

static int push_list(lua_State *L, ColliderList list) {
    lua_createtable(L, (int)list.count, 0);
    for (size_t i = 0; i < list.count; i++) {
        push_collider(L, 1, list.items[i]->id);
        lua_rawseti(L, -2, (int)i + 1);
    }
    return 1;
}

static int overlap(lua_State *L) {
    World *world = check_object(L, 1, "world:overlap", &WORLD_CLASS);
    Vec3 centre = check_vec3(L, 2, "world:overlap: centre");
    double radius = check_range(L, 3, "world:overlap: radius", 0, RADIUS_LIMIT);
    Filter space;
    const Filter *filter = check_filter(L, 4, "world:overlap", &space);
    return push_list(L, world_overlap(world, centre, radius, filter));
}

static int colliders(lua_State *L) {
    World *world = check_object(L, 1, "world:colliders", &WORLD_CLASS);
    Filter space;
    return push_list(L, world_colliders(world, check_filter(L, 2, "world:colliders", &space)));
}

static void destroy(void *world) {
    world_free(world);
}

static void copy(void *to, const void *from) {
    world_copy(to, from);
}

static void hash(const void *world, Hash *into) {
    world_hash(world, into);
}

static const luaL_Reg METHODS[] = {{"add", add_collider},    {"sweep", sweep},
                                   {"cast", cast},           {"cast_all", cast_all},
                                   {"nearest", nearest},     {"overlap", overlap},
                                   {"colliders", colliders}, {"section", section_world},
                                   {"tracks", track_world},  {0}};

const Class WORLD_CLASS = {.name = "world",
                           .size = sizeof(World),
                           .methods = METHODS,
                           .destroy = destroy,
                           .state = STATE_INSTANCE,
                           .copy = copy,
                           .hash = hash};

static int new_world(lua_State *L) {
    static const Option NONE[] = {{0}};
    read_options(L, 1, "physics.world", NONE, NULL);
    push_object(L, &WORLD_CLASS);
    return 1;
}

int open_physics(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"world", new_world}, {0}};
    luaL_newlib(L, FUNCTIONS);
    return 1;
}
