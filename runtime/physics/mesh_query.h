// Exact tests against a mesh stretched by `scale`. Everything else is in metres.
#pragma once

#include "physics/mesh.h"

// Anything beyond `reach` may be left with the distance INFINITY.
SurfacePoint mesh_nearest(const CollisionMesh *mesh, Vec3 scale, Vec3 point, double reach);

// 0 if it starts inside. It may give INFINITY for any touch beyond `limit`. `surface` is set for a
// touch after the start.
double cast_mesh(const Cast *cast, const CollisionMesh *mesh, Vec3 scale, double limit,
                 SurfacePoint *surface);
