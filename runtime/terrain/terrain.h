// A square grid of heights. It never changes once finished, so worlds and snapshots share it by
// counting references. It is kept in tiles, and an edited copy shares those that were not touched.
//
// Functions here measure x and z from the first sample. Each cell is two triangles, split from
// its corner (1, 0) to its corner (0, 1).
#pragma once

#include "base/vec3.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    TERRAIN_SAMPLE_LIMIT = 4097, // along a side
    TILE_LEVEL = 6,
    TILE_CELLS = 1 << TILE_LEVEL,
    TILE_SIDE = TILE_CELLS + 1, // neighbours each hold the samples of the edge that they share
    TILE_SAMPLES = TILE_SIDE * TILE_SIDE,
    PAINT_CHANNELS = 3,
    // A block of level n is 2ⁿ cells across. Those from this level up know their range of heights.
    FINEST_BLOCK_LEVEL = 2,
    COARSEST_BLOCK_LEVEL = 12,
};

#define TERRAIN_SIZE_LIMIT (2 * WORLD_EXTENT)
#define TERRAIN_DEPTH 50.0 // metres from its lowest sample down to its base

typedef struct {
    float low, high;
} HeightRange;

#define NO_HEIGHTS ((HeightRange){INFINITY, -INFINITY})

static inline HeightRange heights_unite(HeightRange a, HeightRange b) {
    return (HeightRange){a.low < b.low ? a.low : b.low, a.high > b.high ? a.high : b.high};
}

typedef struct {
    uint8_t channels[PAINT_CHANNELS];
} Paint;

// Samples past the edge of the terrain repeat the last.
typedef struct {
    size_t references;
    uint64_t digest;
    uint64_t recipe_key; // a digest of the steps that made it, if any did
    Paint *paint;        // one for each sample, or NULL if nothing is painted
    bool has_holes;
    uint64_t holes[TILE_CELLS]; // a bit for each cell of a row
    HeightRange ranges[256 + 64 + 16 + 4 + 1];
    float heights[TILE_SAMPLES];
} TerrainTile;

typedef struct {
    int samples;  // along a side
    double size;  // metres from the first sample to the last
    Vec3 origin;  // where scripts find the first sample. Its y is already in the heights
    double range; // from black to white, if it came from a heightmap; or 0
} TerrainLayout;

typedef struct {
    size_t references;
    TerrainLayout layout;
    int cells, tiles_across;
    int top_level; // of the one block that holds it all
    double spacing;
    TerrainTile **tiles;
    HeightRange *ranges[COARSEST_BLOCK_LEVEL + 1]; // of the levels from TILE_LEVEL up
    HeightRange range;
    bool has_holes, has_paint;
    uint64_t digest;
} Terrain;

// For makers: begin a terrain, give it every tile, and finish it.
Terrain *terrain_begin(TerrainLayout layout);
void terrain_share_tile(Terrain *terrain, int index, const Terrain *other); // of the same layout
TerrainTile *tile_new(void);
// Takes over a tile whose heights, holes and paint are filled in.
void terrain_set_tile(Terrain *terrain, int index, TerrainTile *tile);
void terrain_finish(Terrain *terrain);

Terrain *terrain_retain(Terrain *terrain); // both accept NULL
void terrain_release(Terrain *terrain);

// The place, as scripts measure it, from which the functions here measure.
static inline Vec3 terrain_corner(const Terrain *terrain) {
    return vec3(terrain->layout.origin.x, 0, terrain->layout.origin.z);
}

static inline double terrain_base(const Terrain *terrain) {
    return terrain->range.low - TERRAIN_DEPTH;
}

static inline int clamp_index(int index, int last) {
    return index < 0 ? 0 : index > last ? last : index;
}

// The cell that holds a coordinate, or the nearest.
static inline int terrain_cell_at(const Terrain *terrain, double metres) {
    return (int)clamp(metres / terrain->spacing, 0, terrain->cells - 1);
}

static inline bool terrain_covers(const Terrain *terrain, double x, double z) {
    return x >= 0 && z >= 0 && x <= terrain->layout.size && z <= terrain->layout.size;
}

static inline const TerrainTile *terrain_tile_of(const Terrain *terrain, int column, int row) {
    return terrain->tiles[(row >> TILE_LEVEL) * terrain->tiles_across + (column >> TILE_LEVEL)];
}

// A cell's corners are at 0, 1, TILE_SIDE and TILE_SIDE + 1 from here, in its tile's arrays.
static inline int tile_offset(int column, int row) {
    return (row & (TILE_CELLS - 1)) * TILE_SIDE + (column & (TILE_CELLS - 1));
}

static inline bool tile_has_hole(const TerrainTile *tile, int column, int row) {
    return tile->has_holes &&
           tile->holes[row & (TILE_CELLS - 1)] >> (column & (TILE_CELLS - 1)) & 1;
}

// Gives the tile that holds a sample, or the nearest sample, and its offset there.
static inline const TerrainTile *terrain_find_sample(const Terrain *terrain, int column, int row,
                                                     int *offset) {
    int x = clamp_index(column, terrain->cells - 1), z = clamp_index(row, terrain->cells - 1);
    *offset = tile_offset(x, z) + (column > x) + (row > z) * TILE_SIDE;
    return terrain_tile_of(terrain, x, z);
}

static inline float terrain_sample(const Terrain *terrain, int column, int row) {
    int offset;
    const TerrainTile *tile = terrain_find_sample(terrain, column, row, &offset);
    return tile->heights[offset];
}

static inline Paint terrain_sample_paint(const Terrain *terrain, int column, int row) {
    int offset;
    const TerrainTile *tile = terrain_find_sample(terrain, column, row, &offset);
    return tile->paint ? tile->paint[offset] : (Paint){0};
}

static inline int terrain_blocks_across(const Terrain *terrain, int level) {
    return ((terrain->cells - 1) >> level) + 1;
}

static inline int tile_range_index(int level, int x, int z) {
    static const int STARTS[TILE_LEVEL + 1] = {0, 0, 0, 256, 320, 336, 340};
    int shift = TILE_LEVEL - level, mask = (1 << shift) - 1;
    return STARTS[level] + ((z & mask) << shift) + (x & mask);
}

static inline HeightRange terrain_block_range(const Terrain *terrain, int level, int x, int z) {
    if (level >= TILE_LEVEL)
        return terrain->ranges[level][z * terrain_blocks_across(terrain, level) + x];
    return terrain_tile_of(terrain, x << level, z << level)->ranges[tile_range_index(level, x, z)];
}

// Past the edge, each of these gives what is at the edge.
double terrain_height(const Terrain *terrain, double x, double z);
Vec3 terrain_normal(const Terrain *terrain, double x, double z); // of the triangle there
bool terrain_is_hole(const Terrain *terrain, double x, double z);
double terrain_paint(const Terrain *terrain, double x, double z, int channel); // from 0 to 1
// It may overestimate.
HeightRange terrain_range_in(const Terrain *terrain, double x0, double z0, double x1, double z1);
