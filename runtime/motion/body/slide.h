// Keeping a body out of solids.
#pragma once

#include "motion/body/step.h"

enum { PLANE_LIMIT = 6, COMPASS_POINTS = 26 };

// The surfaces that a move has met.
typedef struct {
    Vec3 normals[PLANE_LIMIT];
    int count;
} Planes;

// The nearest vector to `v` that heads into none of the planes.
Vec3 planes_allow(const Planes *planes, Vec3 v);

// Moves the body as far as it can, sliding along what it meets.
Planes slide(Step *step, Vec3 move);
// The same, but every surface acts as an upright wall, so the move stays level.
Planes slide_level(Step *step, Vec3 move);

// Moves a body out of the way of the colliders that have rushed at it since its last step.
void meet_fast_colliders(Step *step);

// Moves a body that is in a solid to the nearest free place.
void leave_solids(Step *step);

// Unit vectors toward a cube's faces, edges and corners, from the top down.
Vec3 compass_point(int index);
