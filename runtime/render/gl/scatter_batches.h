// Chooses which scattered things a view shows, and in how much detail.
#pragma once

#include "render/gl/terrain_cache.h"
#include "render/gl/view.h"
#include "render/scene.h"

enum { SCATTER_GRADES = 4 };

// The instances of one ScatterDraw, from the finest mesh to the coarsest. Zeroed, it is ready.
typedef struct {
    Mesh *meshes[SCATTER_GRADES];
    LIST(Instance) instances[SCATTER_GRADES]; // their offsets are from the camera
} ScatterBatches;

typedef struct {
    const Scene *scene;
    const View *view; // it culls. Detail goes by the camera, so that shadows match
    const Preset *preset;
    const TerrainCache *terrains; // NULL if hills' shadows do not matter
} ScatterView;

void scatter_batches_build(ScatterBatches *batches, const ScatterDraw *draw,
                           const ScatterView *seen);
void scatter_batches_free(ScatterBatches *batches);
