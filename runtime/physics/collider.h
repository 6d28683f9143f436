// A shape placed in the world.
#pragma once

#include "base/hash.h"
#include "physics/capsules.h"
#include "physics/mesh.h"

typedef enum {
    SHAPE_SPHERE,
    SHAPE_BOX,
    SHAPE_CAPSULE,
    SHAPE_CYLINDER,
    SHAPE_PRISM, // this and the next two have a mesh
    SHAPE_MESH,
    SHAPE_HEIGHTFIELD,
    SHAPE_TERRAIN, // these two are land, which can be moved but not turned or scaled
    SHAPE_SCATTER,
} Shape;

typedef enum {
    SURFACE_WALL,   // can be ridden
    SURFACE_SLICK,  // is never ridden
    SURFACE_GROUND, // is for landing on
} Surface;

// Names a collider or a body. A serial is never used twice, in any world and even after a restore,
// so it must stay out of hashes. Serials rise in the order of creation, and 0 means none.
uint64_t new_serial(void);

enum { LAYER_NAME_SIZE = 24 };

// Zeroed, it is the layer "default".
typedef struct {
    uint64_t key;
    char name[LAYER_NAME_SIZE];
} CollisionLayer;

CollisionLayer collision_layer(const char *name); // which must fit

typedef struct {
    uint32_t slot;
    uint64_t serial;
} ColliderId;

// Scaled first, then turned, then moved.
typedef struct {
    Vec3 position;
    Quat rotation;
    Vec3 scale;
} Placement;

typedef struct {
    ColliderId id;
    Shape shape;
    Surface surface;
    bool trigger;
    bool moved;         // it has been changed since it was added; no result depends on this
    uint32_t following; // its index in the world's list, if it follows a body
    uint64_t body;      // the serial of that body, or 0
    Placement placement;
    Vec3 half; // how far it reaches along its own axes, once scaled; the world keeps this current
    CollisionMesh *mesh;
    Terrain *terrain;
    CapsuleSet *capsules;
    CollisionLayer layer;

    // Before scaling. Each shape uses only its own.
    Vec3 size;
    double radius, height, depth, spacing;
    int columns;
} Collider;

Collider collider_default(Shape shape);

// Copies of a collider share its mesh, terrain or capsules.
void collider_retain(const Collider *collider);
void collider_release(const Collider *collider);

static inline bool collider_is_land(const Collider *collider) {
    return collider->shape >= SHAPE_TERRAIN;
}

// Where the point from which its land is measured lies in the world.
Vec3 collider_land_corner(const Collider *collider);

// Fills in `half`, or refuses a size or scale that the shape cannot take.
bool collider_measure(Collider *collider, Error *error);

Bounds collider_bounds(const Collider *collider);
void collider_hash(const Collider *collider, Hash *hash);

// Anything beyond `reach` may be left with the distance INFINITY.
SurfacePoint collider_nearest(const Collider *collider, Vec3 point, double reach);

// It may give INFINITY for any touch beyond `limit`. For a touch at 0, `surface` is the nearest
// point, whose distance tells how deep the overlap is.
double cast_collider(const Cast *cast, const Collider *collider, double limit,
                     SurfacePoint *surface);

// Unlike collider_nearest, it stops at the first triangle that settles the matter.
bool collider_overlaps(const Collider *collider, Vec3 centre, double radius);

// To and from the frame that moves and turns with a placement, and is still measured in metres.
static inline Vec3 placement_to_local(const Placement *placement, Vec3 point) {
    return quat_rotate(quat_inverse(placement->rotation), vec3_sub(point, placement->position));
}

static inline Vec3 placement_to_world(const Placement *placement, Vec3 point) {
    return vec3_add(placement->position, quat_rotate(placement->rotation, point));
}

// Where a point fixed to a collider went when the collider moved, turned or was scaled.
static inline Vec3 placement_carry(const Placement *before, const Placement *after, Vec3 point) {
    Vec3 growth = vec3_div(after->scale, before->scale);
    return placement_to_world(after, vec3_mul(placement_to_local(before, point), growth));
}

// The turn that it made meanwhile.
static inline Quat placement_turn(const Placement *before, const Placement *after) {
    return quat_mul(after->rotation, quat_inverse(before->rotation));
}

void placement_hash(const Placement *placement, Hash *hash);
