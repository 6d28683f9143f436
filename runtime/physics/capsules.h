// Many capsules as one shape, for the trunks of a forest. It never changes, so a world and its
// snapshots share it by counting references.
#pragma once

#include "physics/cast.h"
#include "physics/tree.h"
#include "terrain/scatter.h"

typedef struct {
    Vec3 centre;
    Quat rotation;
    Vec3 half; // as a capsule collider's
} Capsule;

typedef struct {
    size_t references, count;
    Capsule *capsules;
    Tree tree;
    Bounds bounds;
    Scatter *scatter; // that it was made from
    uint64_t digest;
} CapsuleSet;

// Each reaches `height` up its item's own Y, with its lower end buried. Both sizes grow with the
// item's scale.
CapsuleSet *capsules_from_scatter(Scatter *scatter, double radius, double height);
CapsuleSet *capsules_retain(CapsuleSet *set); // both accept NULL
void capsules_release(CapsuleSet *set);

SurfacePoint capsules_nearest(const CapsuleSet *set, Vec3 point, double reach);
double cast_capsules(const Cast *cast, const CapsuleSet *set, double limit, SurfacePoint *surface);
