// A collider's handle names it by id, so a restore can bring it back to life or make it stale.
#include "lua/physics/collider_options.h"
#include "lua/physics/handles.h"

typedef struct {
    World *world; // the handle's links keep it alive
    ColliderId id;
} Handle;

static const Class COLLIDER_CLASS;

static const Collider *living(lua_State *L, const Handle *handle) {
    const Collider *collider = world_collider(handle->world, handle->id);
    if (!collider) raise_error(L, "this collider has been removed");
    return collider;
}

const Collider *check_collider(lua_State *L, int index, const char *what) {
    return living(L, check_object(L, index, what, &COLLIDER_CLASS));
}

void push_collider(lua_State *L, int world_index, ColliderId id) {
    push_object_links(L, world_index);
    lua_rawgeti(L, -1, (int)id.slot + 1);
    lua_remove(L, -2);
}

// Pops the handle, or nil.
static void store_handle(lua_State *L, int world_index, ColliderId id) {
    push_object_links(L, world_index);
    lua_insert(L, -2);
    lua_rawseti(L, -2, (int)id.slot + 1);
    lua_pop(L, 1);
}

int add_collider(lua_State *L) {
    World *world = check_object(L, 1, "world:add", &WORLD_CLASS);
    lua_settop(L, 2);
    Handle *handle = push_object(L, &COLLIDER_CLASS);
    handle->world = world;
    push_object_links(L, 3);
    lua_pushvalue(L, 1);
    lua_rawseti(L, -2, 1);

    Error error;
    Collider collider = read_collider(L, 2, "world:add", NULL);
    bool added = world_add(world, collider, &handle->id, &error);
    mesh_release(collider.mesh);
    if (!added) raise_error(L, "world:add: %s", error.message);
    lua_settop(L, 3);
    lua_pushvalue(L, 3);
    store_handle(L, 1, handle->id);
    return 1;
}

static int set(lua_State *L) {
    Handle *handle = check_object(L, 1, "collider:set", &COLLIDER_CLASS);
    lua_settop(L, 2);
    Error error;
    Collider collider = read_collider(L, 2, "collider:set", living(L, handle));
    bool changed = world_change(handle->world, collider, &error);
    mesh_release(collider.mesh);
    if (!changed) raise_error(L, "collider:set: %s", error.message);
    return 0;
}

static int remove_collider(lua_State *L) {
    Handle *handle = check_object(L, 1, "collider:remove", &COLLIDER_CLASS);
    world_remove(handle->world, living(L, handle)->id);
    push_object_links(L, 1);
    lua_rawgeti(L, -1, 1);
    lua_pushnil(L);
    store_handle(L, lua_gettop(L) - 1, handle->id);
    return 0;
}

static int bounds(lua_State *L) {
    Bounds box = collider_bounds(check_collider(L, 1, "collider:bounds"));
    push_vec3(L, box.low);
    push_vec3(L, box.high);
    return 2;
}

static void push_removed(lua_State *L, void *object) {
    const Handle *handle = object;
    lua_pushboolean(L, !world_collider(handle->world, handle->id));
}

static void push_outline(lua_State *L, const Mesh *mesh) {
    lua_createtable(L, (int)mesh->source_count, 0);
    for (size_t i = 0; i < mesh->source_count; i++) {
        lua_pushnumber(L, mesh->source[i]);
        lua_rawseti(L, -2, (int)i + 1);
    }
}

// A property of living collider `c`, which is nil unless the collider `has` it.
#define PROPERTY(name, has, push)                                                                  \
    static void get_##name(lua_State *L, void *handle) {                                           \
        const Collider *c = living(L, handle);                                                     \
        (has) ? (push) : lua_pushnil(L);                                                           \
    }

// clang-format off
PROPERTY(shape, true, lua_pushstring(L, SHAPE_NAMES[c->shape]))
PROPERTY(surface, true, lua_pushstring(L, SURFACE_NAMES[c->surface]))
PROPERTY(trigger, true, lua_pushboolean(L, c->trigger))
PROPERTY(position, true, push_vec3(L, c->placement.position))
PROPERTY(rotation, true, push_quat(L, c->placement.rotation))
PROPERTY(scale, true, push_vec3(L, c->placement.scale))
PROPERTY(size, c->shape == SHAPE_BOX, push_vec3(L, c->size))
PROPERTY(radius, !c->mesh && c->shape != SHAPE_BOX, lua_pushnumber(L, c->radius))
PROPERTY(height, c->shape == SHAPE_CAPSULE || c->shape == SHAPE_CYLINDER, lua_pushnumber(L, c->height))
PROPERTY(depth, c->mesh && c->shape != SHAPE_MESH, lua_pushnumber(L, c->depth))
PROPERTY(outline, c->shape == SHAPE_PRISM, push_outline(L, c->mesh))
// clang-format on

static void hash_handle(const void *object, Hash *hash) {
    const Handle *handle = object;
    hash_integer(hash, world_collider(handle->world, handle->id) ? handle->id.slot + 1 : 0);
}

static const luaL_Reg METHODS[] = {
    {"set", set}, {"remove", remove_collider}, {"bounds", bounds}, {0}};

static const Property PROPERTIES[] = {{"removed", push_removed},
                                      {"shape", get_shape},
                                      {"surface", get_surface},
                                      {"trigger", get_trigger},
                                      {"position", get_position},
                                      {"rotation", get_rotation},
                                      {"scale", get_scale},
                                      {"size", get_size},
                                      {"radius", get_radius},
                                      {"height", get_height},
                                      {"depth", get_depth},
                                      {"outline", get_outline},
                                      {0}};

static const Class COLLIDER_CLASS = {.name = "collider",
                                     .size = sizeof(Handle),
                                     .methods = METHODS,
                                     .properties = PROPERTIES,
                                     .hash = hash_handle};
