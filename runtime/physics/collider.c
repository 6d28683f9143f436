#include "physics/collider.h"

#include "physics/convex.h"
#include "physics/mesh_query.h"
#include "physics/terrain_query.h"

#define SCALE_LIMIT 1e4
#define SIZE_LIMIT 1e6

uint64_t new_serial(void) {
    static uint64_t last;
    return ++last;
}

CollisionLayer collision_layer(const char *name) {
    CollisionLayer layer = {0};
    if (strcmp(name, "default") == 0) return layer;
    Hash hash = {0};
    hash_bytes(&hash, name, strlen(name));
    layer.key = hash.value;
    memcpy(layer.name, name, strlen(name) + 1);
    return layer;
}

Collider collider_default(Shape shape) {
    return (Collider){.shape = shape,
                      .placement = {.rotation = QUAT_IDENTITY, .scale = {1, 1, 1}},
                      .size = {1, 1, 1},
                      .radius = 0.5,
                      .height = 2,
                      .depth = shape == SHAPE_HEIGHTFIELD ? 50 : 1,
                      .spacing = 1};
}

void collider_retain(const Collider *collider) {
    mesh_retain(collider->mesh);
    terrain_retain(collider->terrain);
    capsules_retain(collider->capsules);
}

void collider_release(const Collider *collider) {
    mesh_release(collider->mesh);
    terrain_release(collider->terrain);
    capsules_release(collider->capsules);
}

Vec3 collider_land_corner(const Collider *collider) {
    return vec3_add(collider->placement.position, collider->terrain
                                                      ? terrain_corner(collider->terrain)
                                                      : collider->capsules->scatter->corner);
}

static Bounds land_bounds(const Collider *collider) {
    Bounds own = collider->terrain ? terrain_bounds(collider->terrain) : collider->capsules->bounds;
    Vec3 corner = collider_land_corner(collider);
    return (Bounds){vec3_add(own.low, corner), vec3_add(own.high, corner)};
}

static bool measure_land(Collider *collider, Error *error) {
    const Placement *placement = &collider->placement;
    Quat turn = placement->rotation;
    if (turn.x != 0 || turn.y != 0 || turn.z != 0 ||
        vec3_distance(placement->scale, vec3(1, 1, 1)) > 0)
        return fail(error, "a terrain or a scatter can be moved, but not turned or scaled");
    Bounds bounds = land_bounds(collider);
    collider->half = vec3_sub(bounds.high, bounds_centre(bounds));
    return bounds_gap(bounds, vec3(0, 0, 0)) <= 4 * WORLD_EXTENT ||
           fail(error, "the land would lie far outside the world, which spans ±%g m", WORLD_EXTENT);
}

static double smallest(Vec3 v) {
    return -vec3_largest(vec3_scale(v, -1));
}

static bool alike(double a, double b) {
    return fabs(a - b) <= 1e-9 * a;
}

static bool measure_round(Collider *collider, Error *error) {
    Vec3 scale = collider->placement.scale;
    bool sphere = collider->shape == SHAPE_SPHERE;
    if (sphere && !(alike(scale.x, scale.y) && alike(scale.x, scale.z)))
        return fail(error, "a sphere's scale must be the same on every axis");
    if (!alike(scale.x, scale.z))
        return fail(error, "a capsule's or cylinder's scale must be the same on x and z");
    double radius = collider->radius * scale.x;
    double half_height = sphere ? radius : collider->height * scale.y / 2;
    if (collider->shape == SHAPE_CAPSULE) {
        if (half_height < radius && !alike(half_height, radius))
            return fail(error, "a capsule's height includes its ends, so it must be at least "
                               "twice its radius");
        half_height = maximum(half_height, radius);
    }
    collider->half = vec3(radius, half_height, radius);
    return true;
}

bool collider_measure(Collider *collider, Error *error) {
    if (collider_is_land(collider)) return measure_land(collider, error);
    Vec3 scale = collider->placement.scale;
    if (smallest(scale) < 1 / SCALE_LIMIT || vec3_largest(scale) > SCALE_LIMIT)
        return fail(error, "scale must be from %g to %g on each axis", 1 / SCALE_LIMIT,
                    SCALE_LIMIT);
    if (collider->mesh) {
        Bounds bounds = collider->mesh->bounds;
        Vec3 furthest = bounds_include(bounds, vec3_scale(bounds.low, -1)).high;
        collider->half = vec3_mul(furthest, scale);
    } else if (collider->shape == SHAPE_BOX) {
        if (smallest(collider->size) <= 0) return fail(error, "size must be above 0 on each axis");
        collider->half = vec3_scale(vec3_mul(collider->size, scale), 0.5);
    } else if (!measure_round(collider, error)) {
        return false;
    }
    if (vec3_largest(collider->half) > SIZE_LIMIT)
        return fail(error, "a shape may reach at most %.0f m from its position", SIZE_LIMIT);
    return true;
}

// The half extents of a box once it is turned.
static Vec3 turned_half(Quat rotation, Vec3 half) {
    return vec3_add(vec3_add(vec3_abs(quat_rotate(rotation, vec3(half.x, 0, 0))),
                             vec3_abs(quat_rotate(rotation, vec3(0, half.y, 0)))),
                    vec3_abs(quat_rotate(rotation, vec3(0, 0, half.z))));
}

static ConvexKind convex_kind(const Collider *collider) {
    if (collider->shape == SHAPE_BOX) return CONVEX_BOX;
    return collider->shape == SHAPE_CYLINDER ? CONVEX_CYLINDER : CONVEX_CAPSULE;
}

Bounds collider_bounds(const Collider *collider) {
    const Placement *placement = &collider->placement;
    Vec3 centre = placement->position, half = collider->half;
    if (collider->shape == SHAPE_SPHERE) return bounds_around(centre, half);
    if (collider_is_land(collider)) return land_bounds(collider);
    if (collider->mesh) {
        Bounds bounds = collider->mesh->bounds;
        Vec3 middle = bounds_centre(bounds);
        centre = placement_to_world(placement, vec3_mul(middle, placement->scale));
        half = vec3_mul(vec3_sub(bounds.high, middle), placement->scale);
    } else if (convex_kind(collider) == CONVEX_CAPSULE) {
        Vec3 waist = turned_half(placement->rotation, vec3(0, half.y - half.x, 0));
        return bounds_around(centre, vec3_add(waist, vec3(half.x, half.x, half.x)));
    }
    return bounds_around(centre, turned_half(placement->rotation, half));
}

void placement_hash(const Placement *placement, Hash *hash) {
    hash_vec3(hash, placement->position);
    hash_quat(hash, placement->rotation);
    hash_vec3(hash, placement->scale);
}

void collider_hash(const Collider *collider, Hash *hash) {
    hash_integer(hash, collider->id.slot);
    hash_integer(hash, collider->shape | collider->surface << 8 | collider->trigger << 16);
    placement_hash(&collider->placement, hash);
    if (collider->layer.key) hash_integer(hash, collider->layer.key);
    if (collider->mesh)
        hash_integer(hash, collider->mesh->digest);
    else if (collider_is_land(collider))
        hash_integer(hash,
                     collider->terrain ? collider->terrain->digest : collider->capsules->digest);
    else
        hash_vec3(hash, collider->half);
}

static SurfacePoint local_nearest(const Collider *collider, Vec3 point, double reach) {
    if (collider->mesh)
        return mesh_nearest(collider->mesh, collider->placement.scale, point, reach);
    return convex_nearest(convex_kind(collider), collider->half, point);
}

static SurfacePoint surface_to_world(const Placement *placement, SurfacePoint local) {
    return (SurfacePoint){placement_to_world(placement, local.point),
                          quat_rotate(placement->rotation, local.normal), local.distance};
}

static SurfacePoint land_nearest(const Collider *collider, Vec3 point, double reach) {
    Vec3 corner = collider_land_corner(collider), local = vec3_sub(point, corner);
    SurfacePoint found = collider->terrain ? terrain_nearest(collider->terrain, local, reach)
                                           : capsules_nearest(collider->capsules, local, reach);
    found.point = vec3_add(found.point, corner);
    return found;
}

static double cast_land(const Cast *cast, const Collider *collider, double limit,
                        SurfacePoint *surface) {
    Vec3 corner = collider_land_corner(collider);
    Cast local = {vec3_sub(cast->from, corner), cast->direction, cast->length, cast->radius};
    double distance = collider->terrain ? cast_terrain(&local, collider->terrain, limit, surface)
                                        : cast_capsules(&local, collider->capsules, limit, surface);
    if (distance > limit) return INFINITY;
    if (distance == 0)
        *surface = land_nearest(collider, cast->from, INFINITY);
    else
        surface->point = vec3_add(surface->point, corner);
    return distance;
}

SurfacePoint collider_nearest(const Collider *collider, Vec3 point, double reach) {
    if (collider_is_land(collider)) return land_nearest(collider, point, reach);
    Vec3 local = placement_to_local(&collider->placement, point);
    return surface_to_world(&collider->placement, local_nearest(collider, local, reach));
}

double cast_collider(const Cast *cast, const Collider *collider, double limit,
                     SurfacePoint *surface) {
    if (collider_is_land(collider)) return cast_land(cast, collider, limit, surface);
    const Placement *placement = &collider->placement;
    Cast local = {vec3_sub(cast->from, placement->position), cast->direction, cast->length,
                  cast->radius};
    Quat back = quat_inverse(placement->rotation);
    if (back.x != 0 || back.y != 0 || back.z != 0) {
        local.from = quat_rotate(back, local.from);
        local.direction = quat_rotate(back, local.direction);
    }
    double distance = collider->mesh
                          ? cast_mesh(&local, collider->mesh, placement->scale, limit, surface)
                          : cast_convex(&local, convex_kind(collider), collider->half);
    if (distance > limit) return INFINITY;
    if (!collider->mesh || distance == 0)
        *surface = local_nearest(collider, cast_at(&local, distance), INFINITY);
    *surface = surface_to_world(placement, *surface);
    return distance;
}

bool collider_overlaps(const Collider *collider, Vec3 centre, double radius) {
    if (collider_is_land(collider))
        return land_nearest(collider, centre, radius).distance <= radius;
    Cast still = {placement_to_local(&collider->placement, centre), {0, 1, 0}, 0, radius};
    if (!collider->mesh || radius == 0)
        return local_nearest(collider, still.from, radius).distance <= radius;
    SurfacePoint unused;
    return cast_mesh(&still, collider->mesh, collider->placement.scale, 0, &unused) == 0;
}
