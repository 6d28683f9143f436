// Draws seas and lakes, over the terrain and before the sky.
#pragma once

#include "render/gl/patch_grid.h"
#include "render/gl/terrain_cache.h"

// A part of a water that has one terrain under it, or none. It is measured from the camera.
typedef struct {
    double left, top, right, bottom;
    const TerrainTextures *bed;
} WaterPart;

// Zeroed, it is ready.
typedef struct {
    PatchGrid grid;
    GridPatches patches;
    LIST(WaterPart) parts;
} WaterPass;

void water_pass_close(WaterPass *pass);
void water_pass_draw(WaterPass *pass, Frame *frame, const TerrainCache *terrains);
