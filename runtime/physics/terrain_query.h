// As mesh_query.h, for a terrain. From inside it, the way out is always through its surface.
#pragma once

#include "physics/terrain_triangles.h"

SurfacePoint terrain_nearest(const Terrain *terrain, Vec3 point, double reach);
double cast_terrain(const Cast *cast, const Terrain *terrain, double limit, SurfacePoint *surface);
