// How high the hills stand in each direction from a camera, and so what they are sure to hide.
#pragma once

#include "terrain/terrain.h"

enum { SKYLINE_RAYS = 256, SKYLINE_RINGS = 32 };

typedef struct {
    // Rise over run, of the highest ground up to each ring, between a ray and the next.
    float slopes[SKYLINE_RINGS][SKYLINE_RAYS];
} Skyline;

// `eye` is measured from the terrain's first sample, and `detail` is the preset's terrain_detail.
// False if this terrain cannot be relied on to hide anything from there.
bool skyline_find(Skyline *skyline, const Terrain *terrain, Vec3 eye, double detail);

// Of an upright cylinder that reaches up to `top`, which is measured from the camera.
bool skyline_hides(const Skyline *skyline, Vec3 top, double radius);
