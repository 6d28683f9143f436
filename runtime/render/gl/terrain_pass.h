// Draws terrain as square patches, which split in four as they come near. Toward the distance at
// which a patch is replaced, its vertices slide onto the coarser surface, so nothing cracks or
// pops.
#pragma once

#include "render/gl/patch_grid.h"
#include "render/gl/terrain_cache.h"

// Zeroed, it is ready.
typedef struct {
    TerrainCache cache;
    PatchGrid grid;
    GridPatches patches, walls;
    bool has_grain; // water needs it too
} TerrainPass;

void terrain_pass_close(TerrainPass *pass);
void terrain_pass_begin(TerrainPass *pass, const Frame *frame);
void terrain_pass_draw(TerrainPass *pass, Frame *frame, const View *view, bool is_casting);
