// Embree, which casts rays against one mesh.
#pragma once

#include "physics/mesh.h"

typedef struct Embree Embree;

Embree *embree_new(const CollisionMesh *mesh);
void embree_free(Embree *embree);
double embree_ray(const Embree *embree, Vec3 from, Vec3 to); // the fraction at which it hits, or 1
