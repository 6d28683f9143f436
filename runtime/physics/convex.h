// Exact tests against the convex shapes, centred on the origin.
#pragma once

#include "physics/cast.h"

// `half` is half the extent on each axis, so half.x is the radius of a round shape. A sphere is a
// capsule with no waist.
typedef enum { CONVEX_CAPSULE, CONVEX_BOX, CONVEX_CYLINDER } ConvexKind;

SurfacePoint convex_nearest(ConvexKind kind, Vec3 half, Vec3 point);
double cast_convex(const Cast *cast, ConvexKind kind, Vec3 half); // 0 if it starts inside
