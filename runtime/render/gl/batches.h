// Culls a scene's instances against a view, and groups what is left into draw calls.
#pragma once

#include "render/gl/terrain_cache.h"
#include "render/gl/view.h"
#include "render/scene.h"

typedef enum { MESHES_OPAQUE, MESHES_BLENDED, MESHES_CASTING } MeshChoice;

typedef struct {
    const Draw *draw;
    Mesh *mesh;      // the draw's, or a coarser copy of it
    double distance; // only for what must be drawn from far to near
} SortedDraw;

typedef struct {
    const SortedDraw *look; // the first of those that share it
    size_t first, count;
    double nearest;
} Batch;

typedef struct {
    const TerrainCache *terrains; // whose hills shade the instances
    Mesh *sprite;                 // for the draws that have no mesh
    SortedDraw *sorted;
    size_t sorted_capacity;
    Batch *batches;
    size_t count, capacity;
    Instance *instances; // their offsets are from the camera
    size_t instance_count, instance_capacity;
} Batches;

// Once a frame, with the camera's view.
void batches_sort(Batches *batches, const Scene *scene, const View *view);
void batches_build(Batches *batches, const Scene *scene, const View *view, MeshChoice choice);
void batches_free(Batches *batches);
