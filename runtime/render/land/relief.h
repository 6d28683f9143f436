// The texels that shade a terrain: one for each sample, made a square block at a time.
#pragma once

#include "render/landscape.h"

enum {
    RELIEF_REACH = 10, // how many samples away a sample's neighbours matter
    BLOCK_TEXELS = TILE_CELLS * TILE_CELLS
};

typedef struct {
    uint8_t parts[4];
} Texel;

typedef struct {
    float heights[BLOCK_TEXELS];
    // The normal's x and z; how far the ground bulges, or is hollow; and 0 in a hole.
    Texel relief[BLOCK_TEXELS];
    Texel paint[BLOCK_TEXELS]; // only if the terrain has any
} ReliefBlock;

// Past the terrain's edge it reads the landscape's other terrains, so that no seam shows.
void relief_make_block(const Landscape *landscape, const TerrainDraw *draw, int x, int z,
                       ReliefBlock *block);
void texels_halve(Texel *texels, ptrdiff_t side); // in place
