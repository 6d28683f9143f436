#pragma once

#include "peer.h"
#include "physics/query.h"

typedef struct Scene {
    World world;
    double side;                                              // in metres
    Vec3 (*start)(const struct Scene *scene, uint64_t *seed); // of a query
} Scene;

// `size` multiplies the count of triangles or colliders, and keeps their density.
Scene make_terrain(double size); // 200,000 triangles on a 1 m grid, rolling by about 10 m
Scene make_grid(double size);    // the same surface, as alula.terrain holds it
Scene make_land(double size);    // 4,097 by 4,097 samples, 16 km across, whatever the size
Scene make_mixed(double size);   // 10,000 spheres, boxes and capsules in a 400 m cube
World make_village(int colliders, int meshes);

Peer *peer_of(const World *world);
Vec3 any_direction(uint64_t *seed);
