// alula.native.colliders: what the designer's tools need to see of a collider.
#include "lua/physics/handles.h"
#include "physics/terrain_triangles.h"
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

typedef struct {
    lua_State *L;
    Placement placement;
    Vec3 centre;
    double reach;
    int count, most;
} Listing;

static bool is_in_reach(void *context, Bounds bounds) {
    const Listing *listing = context;
    return listing->count < listing->most && bounds_gap(bounds, listing->centre) <= listing->reach;
}

static void list_triangle(void *context, const Triangle *triangle) {
    Listing *listing = context;
    if (listing->count == listing->most) return;
    push_triangle(listing->L, &listing->placement, *triangle);
    lua_rawseti(listing->L, -2, ++listing->count);
}

static int triangles(lua_State *L) {
    const Collider *collider = check_collider(L, 1, "triangles: collider");
    Listing listing = {L, .placement = collider->placement};
    if (collider->terrain) listing.placement.position = collider_land_corner(collider);
    listing.centre = placement_to_local(&listing.placement, check_vec3(L, 2, "triangles: centre"));
    listing.reach = check_range(L, 3, "triangles: reach", 0, WORLD_EXTENT);
    listing.most = check_integer(L, 4, "triangles: most", 0, MESH_TRIANGLE_LIMIT);
    lua_newtable(L);
    if (collider->terrain)
        terrain_visit_surface(collider->terrain, terrain_all_cells(collider->terrain),
                              listing.centre,
                              &(TriangleVisitor){is_in_reach, list_triangle, &listing});
    if (!collider->mesh) return 1;
    Vec3 scale = listing.placement.scale;
    PointWalk walk;
    point_walk_start(&walk, &collider->mesh->tree, vec3_div(listing.centre, scale), scale);
    for (int32_t item;
         listing.count < listing.most && point_walk_next(&walk, listing.reach, &item);) {
        const MeshLeaf *leaf = &collider->mesh->leaves[item];
        for (uint32_t i = 0; i < leaf->count; i++) {
            Triangle triangle = leaf_triangle(leaf, i, scale);
            list_triangle(&listing, &triangle);
        }
    }
    return 1;
}

int open_native_colliders(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"triangles", triangles}, {0}};
    luaL_newlib(L, FUNCTIONS);
    return 1;
}
