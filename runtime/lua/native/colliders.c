// alula.native.colliders: what the designer's tools need to see of a collider.
#include "lua/physics/handles.h"
#include "physics/tree_walk.h"

static void push_triangle(lua_State *L, const Placement *placement, Triangle triangle) {
    const Vec3 corners[] = {triangle.a, triangle.b, triangle.c, triangle.a};
    lua_createtable(L, 12, 0);
    for (int i = 0; i < 4; i++) {
        Vec3 corner = placement_to_world(placement, corners[i]);
        const double parts[] = {corner.x, corner.y, corner.z};
        for (int axis = 0; axis < 3; axis++) {
            lua_pushnumber(L, parts[axis]);
            lua_rawseti(L, -2, 3 * i + axis + 1);
        }
    }
}

static int triangles(lua_State *L) {
    const Collider *collider = check_collider(L, 1, "triangles: collider");
    const Placement *placement = &collider->placement;
    Vec3 centre = placement_to_local(placement, check_vec3(L, 2, "triangles: centre"));
    double reach = check_range(L, 3, "triangles: reach", 0, WORLD_EXTENT);
    lua_newtable(L);
    if (!collider->mesh) return 1;
    PointWalk walk;
    point_walk_start(&walk, &collider->mesh->tree, vec3_div(centre, placement->scale),
                     placement->scale);
    int most = check_integer(L, 4, "triangles: most", 0, MESH_TRIANGLE_LIMIT), count = 0;
    for (int32_t item; count < most && point_walk_next(&walk, reach, &item);) {
        const MeshLeaf *leaf = &collider->mesh->leaves[item];
        for (uint32_t i = 0; i < leaf->count && count < most; i++) {
            push_triangle(L, placement, leaf_triangle(leaf, i, placement->scale));
            lua_rawseti(L, -2, ++count);
        }
    }
    return 1;
}

int open_native_colliders(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"triangles", triangles}, {0}};
    luaL_newlib(L, FUNCTIONS);
    return 1;
}
