#include "render/land/relief.h"

enum { SIDE = TILE_CELLS + 2 * RELIEF_REACH, NEAR_REACH = 3 };

static float height_around(const Landscape *landscape, const TerrainDraw *draw, int column,
                           int row) {
    const Terrain *terrain = draw->terrain;
    double height;
    bool is_outside = column < 0 || row < 0 || column > terrain->cells || row > terrain->cells;
    if (is_outside && landscape_height(landscape, draw->corner.x + column * terrain->spacing,
                                       draw->corner.z + row * terrain->spacing, &height))
        return (float)(height - draw->corner.y);
    return terrain_sample(terrain, column, row);
}

static uint8_t signed_byte(float value) {
    return (uint8_t)(value * 127 + 128.5F);
}

// The average slope down from a sample to the four that lie `reach` away.
static float bulge_at(const float *at, ptrdiff_t reach, float spacing) {
    float around = at[-reach] + at[reach] + at[-reach * SIDE] + at[reach * SIDE];
    return (at[0] - around / 4) / ((float)reach * spacing);
}

static Texel relief_at(const float *at, float spacing) {
    float x = at[-1] - at[1], y = 2 * spacing, z = at[-SIDE] - at[SIDE];
    float scale = 1 / sqrtf(x * x + y * y + z * z);
    float bulge = 3 * (bulge_at(at, NEAR_REACH, spacing) + bulge_at(at, RELIEF_REACH, spacing));
    return (Texel){{signed_byte(x * scale), signed_byte(z * scale),
                    signed_byte(bulge / (1 + fabsf(bulge))), 255}};
}

void relief_make_block(const Landscape *landscape, const TerrainDraw *draw, int x, int z,
                       ReliefBlock *block) {
    const Terrain *terrain = draw->terrain;
    int left = x * TILE_CELLS, top = z * TILE_CELLS;
    float heights[SIDE][SIDE];
    for (int row = 0; row < SIDE; row++)
        for (int column = 0; column < SIDE; column++)
            heights[row][column] = height_around(landscape, draw, left + column - RELIEF_REACH,
                                                 top + row - RELIEF_REACH);
    for (int i = 0; i < BLOCK_TEXELS; i++) {
        int column = i % TILE_CELLS, row = i / TILE_CELLS;
        const float *at =
            &heights[0][0] + (ptrdiff_t)(row + RELIEF_REACH) * SIDE + column + RELIEF_REACH;
        block->heights[i] = *at;
        block->relief[i] = relief_at(at, (float)terrain->spacing);
        if (terrain->has_paint) {
            Paint paint = terrain_sample_paint(terrain, left + column, top + row);
            block->paint[i] = (Texel){{paint.channels[0], paint.channels[1], paint.channels[2], 0}};
        }
        if (terrain->has_holes && terrain_is_hole(terrain, (left + column + 0.5) * terrain->spacing,
                                                  (top + row + 0.5) * terrain->spacing))
            block->relief[i].parts[3] = 0;
    }
}

void texels_halve(Texel *texels, ptrdiff_t side) {
    for (ptrdiff_t row = 0; row < side / 2; row++) {
        for (ptrdiff_t column = 0; column < side / 2; column++) {
            const Texel *from = &texels[2 * (row * side + column)];
            Texel average;
            for (int i = 0; i < 4; i++)
                average.parts[i] = (from[0].parts[i] + from[1].parts[i] + from[side].parts[i] +
                                    from[side + 1].parts[i] + 2) /
                                   4;
            texels[row * (side / 2) + column] = average;
        }
    }
}
