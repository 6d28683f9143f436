// A collider's handle names it by id, so a restore can bring it back to life or make it stale.
#include "lua/options.h"
#include "lua/physics/collider_options.h"
#include "lua/physics/handles.h"
#include "motion/body/other_bodies.h"

static const Collider *living(lua_State *L, const ColliderHandle *handle) {
    const Collider *collider = world_collider(handle->world, handle->id);
    if (!collider) raise_error(L, "this collider has been removed");
    return collider;
}

const Collider *check_collider(lua_State *L, int index, const char *what) {
    return living(L, check_object(L, index, what, &COLLIDER_CLASS));
}

// A world's links hold each collider's handle, and under the negative key the body that it follows.
static int key_of(ColliderId id) {
    return (int)id.slot + 1;
}

static void push_link(lua_State *L, int index, int key) {
    push_object_links(L, index);
    lua_rawgeti(L, -1, key);
    lua_remove(L, -2);
}

// Pops the value.
static void set_link(lua_State *L, int index, int key) {
    push_object_links(L, index);
    lua_insert(L, -2);
    lua_rawseti(L, -2, key);
    lua_pop(L, 1);
}

void push_collider(lua_State *L, int world_index, ColliderId id) {
    push_link(L, world_index, key_of(id));
}

void push_followed_body(lua_State *L, int world_index, ColliderId id) {
    push_link(L, world_index, -key_of(id));
}

// The places on the stack while a collider is added or set.
enum { OPTIONS = 2, WORLD, BODY };

// Pushes the body that the collider is to follow, or nil.
static Body *read_follows(lua_State *L, const char *function, const ColliderHandle *handle) {
    if (!push_option(L, OPTIONS, "follows")) {
        if (handle->id.serial)
            push_followed_body(L, WORLD, handle->id);
        else
            lua_pushnil(L);
    }
    if (!lua_toboolean(L, BODY)) {
        lua_pushnil(L);
        lua_replace(L, BODY);
        return NULL;
    }
    Body *body = check_object(L, BODY, option_name(function, "follows").text, &BODY_CLASS);
    if (!body_has_room(body, handle->world, handle->id))
        raise_error(L, "%s: follows: at most %d colliders can follow one body", function,
                    BODY_COLLIDER_LIMIT);
    return body;
}

// For a collider that follows `body`, options are read against its place in the body's frame.
static Collider as_options_see_it(const World *world, Collider collider, const Body *body) {
    if (!body) return collider;
    const Following *following = collider.body ? world_following(world, &collider) : NULL;
    collider.placement.position = following ? following->offset : vec3(0, 0, 0);
    collider.placement.rotation = following ? following->turn : QUAT_IDENTITY;
    return collider;
}

static void follow(lua_State *L, const ColliderHandle *handle, Body *body, Placement placement) {
    if (body) {
        body_attach(body, handle->world, handle->id, placement.position, placement.rotation);
        lua_pushvalue(L, WORLD);
        set_link(L, BODY, LINK_COLLIDERS_WORLD);
    } else if (world_collider(handle->world, handle->id)->body) {
        world_follow(handle->world, handle->id, 0, placement.position, placement.rotation);
    } else {
        return;
    }
    lua_pushvalue(L, BODY);
    set_link(L, WORLD, -key_of(handle->id));
}

int add_collider(lua_State *L) {
    World *world = check_object(L, 1, "world:add", &WORLD_CLASS);
    lua_settop(L, OPTIONS);
    lua_pushvalue(L, 1);
    Body *body = read_follows(L, "world:add", &(ColliderHandle){.world = world});
    ColliderHandle *handle = push_object(L, &COLLIDER_CLASS);
    int handle_index = lua_gettop(L);
    handle->world = world;
    lua_pushvalue(L, WORLD);
    set_link(L, handle_index, 1);

    Error error;
    Collider collider = read_collider(L, OPTIONS, "world:add", NULL);
    bool added = world_add(world, collider, &handle->id, &error);
    collider_release(&collider);
    if (!added) raise_error(L, "world:add: %s", error.message);
    follow(L, handle, body, collider.placement);
    lua_settop(L, handle_index);
    lua_pushvalue(L, handle_index);
    set_link(L, WORLD, key_of(handle->id));
    return 1;
}

static int set(lua_State *L) {
    ColliderHandle *handle = check_object(L, 1, "collider:set", &COLLIDER_CLASS);
    const Collider *current = living(L, handle);
    lua_settop(L, OPTIONS);
    push_link(L, 1, 1);
    Body *body = read_follows(L, "collider:set", handle);
    Collider before = as_options_see_it(handle->world, *current, body);
    Collider collider = read_collider(L, OPTIONS, "collider:set", &before);
    Placement wanted = collider.placement;
    if (body) collider.placement.position = current->placement.position; // until it is carried
    Error error;
    bool changed = world_change(handle->world, collider, &error);
    collider_release(&collider);
    if (!changed) raise_error(L, "collider:set: %s", error.message);
    follow(L, handle, body, wanted);
    return 0;
}

static int remove_collider(lua_State *L) {
    ColliderHandle *handle = check_object(L, 1, "collider:remove", &COLLIDER_CLASS);
    world_remove(handle->world, living(L, handle)->id);
    lua_settop(L, OPTIONS);
    push_link(L, 1, 1);
    lua_pushnil(L);
    set_link(L, WORLD, key_of(handle->id));
    lua_pushnil(L);
    set_link(L, WORLD, -key_of(handle->id));
    return 0;
}

static int bounds(lua_State *L) {
    Bounds box = collider_bounds(check_collider(L, 1, "collider:bounds"));
    push_vec3(L, box.low);
    push_vec3(L, box.high);
    return 2;
}

static void push_removed(lua_State *L, void *object) {
    const ColliderHandle *handle = object;
    lua_pushboolean(L, !world_collider(handle->world, handle->id));
}

static void push_outline(lua_State *L, const CollisionMesh *mesh) {
    lua_createtable(L, (int)mesh->source_count, 0);
    for (size_t i = 0; i < mesh->source_count; i++) {
        lua_pushnumber(L, mesh->source[i]);
        lua_rawseti(L, -2, (int)i + 1);
    }
}

static void get_follows(lua_State *L, void *handle) {
    ColliderId id = living(L, handle)->id;
    push_link(L, 1, 1);
    push_followed_body(L, lua_gettop(L), id);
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
PROPERTY(layer, true, lua_pushstring(L, c->layer.key ? c->layer.name : "default"))
PROPERTY(position, true, push_vec3(L, c->placement.position))
PROPERTY(rotation, true, push_quat(L, c->placement.rotation))
PROPERTY(scale, true, push_vec3(L, c->placement.scale))
PROPERTY(size, c->shape == SHAPE_BOX, push_vec3(L, c->size))
PROPERTY(radius, !c->mesh && !c->terrain && c->shape != SHAPE_BOX, lua_pushnumber(L, c->radius))
PROPERTY(height, c->capsules || c->shape == SHAPE_CAPSULE || c->shape == SHAPE_CYLINDER, lua_pushnumber(L, c->height))
PROPERTY(depth, c->mesh && c->shape != SHAPE_MESH, lua_pushnumber(L, c->depth))
PROPERTY(outline, c->shape == SHAPE_PRISM, push_outline(L, c->mesh))
// clang-format on

static void hash_handle(const void *object, Hash *hash) {
    const ColliderHandle *handle = object;
    hash_integer(hash, world_collider(handle->world, handle->id) ? handle->id.slot + 1 : 0);
}

static const luaL_Reg METHODS[] = {
    {"set", set}, {"remove", remove_collider}, {"bounds", bounds}, {0}};

static const Property PROPERTIES[] = {
    {"removed", push_removed},  {"shape", get_shape},       {"surface", get_surface},
    {"trigger", get_trigger},   {"layer", get_layer},       {"follows", get_follows},
    {"position", get_position}, {"rotation", get_rotation}, {"scale", get_scale},
    {"size", get_size},         {"radius", get_radius},     {"height", get_height},
    {"depth", get_depth},       {"outline", get_outline},   {0}};

const Class COLLIDER_CLASS = {.name = "collider",
                              .size = sizeof(ColliderHandle),
                              .methods = METHODS,
                              .properties = PROPERTIES,
                              .hash = hash_handle};
