#include "terrain/terrain.h"

#include "base/hash.h"
#include "base/memory.h"

static size_t tile_count(const Terrain *terrain) {
    return (size_t)terrain->tiles_across * terrain->tiles_across;
}

Terrain *terrain_begin(TerrainLayout layout) {
    Terrain *terrain = memory_new(1, sizeof *terrain);
    terrain->references = 1;
    terrain->layout = layout;
    terrain->cells = layout.samples - 1;
    terrain->spacing = layout.size / terrain->cells;
    terrain->tiles_across = terrain_blocks_across(terrain, TILE_LEVEL);
    terrain->top_level = TILE_LEVEL;
    while (terrain_blocks_across(terrain, terrain->top_level) > 1) terrain->top_level++;
    terrain->tiles = (TerrainTile **)memory_new(tile_count(terrain), sizeof(TerrainTile *));
    return terrain;
}

void terrain_share_tile(Terrain *terrain, int index, const Terrain *other) {
    terrain->tiles[index] = other->tiles[index];
    terrain->tiles[index]->references++;
}

TerrainTile *tile_new(void) {
    TerrainTile *tile = memory_new(1, sizeof *tile);
    tile->references = 1;
    return tile;
}

static void tile_release(TerrainTile *tile) {
    if (!tile || --tile->references) return;
    memory_free(tile->paint);
    memory_free(tile);
}

static void find_tile_ranges(TerrainTile *tile) {
    enum { SIDE = 1 << FINEST_BLOCK_LEVEL, ACROSS = TILE_CELLS / SIDE };
    for (size_t i = 0; i < COUNT_OF(tile->ranges); i++) tile->ranges[i] = NO_HEIGHTS;
    for (int block = 0; block < ACROSS * ACROSS; block++) {
        int x = block % ACROSS, z = block / ACROSS;
        const float *heights = &tile->heights[tile_offset(x * SIDE, z * SIDE)];
        HeightRange range = NO_HEIGHTS;
        for (int row = 0; row <= SIDE; row++, heights += TILE_SIDE)
            for (int i = 0; i <= SIDE; i++)
                range = heights_unite(range, (HeightRange){heights[i], heights[i]});
        for (int level = FINEST_BLOCK_LEVEL; level <= TILE_LEVEL; level++, x /= 2, z /= 2) {
            HeightRange *above = &tile->ranges[tile_range_index(level, x, z)];
            *above = heights_unite(*above, range);
        }
    }
}

static bool is_all_zero(const void *bytes, size_t size) {
    return *(const char *)bytes == 0 && memcmp(bytes, (const char *)bytes + 1, size - 1) == 0;
}

void terrain_set_tile(Terrain *terrain, int index, TerrainTile *tile) {
    if (tile->paint && is_all_zero(tile->paint, sizeof(Paint[TILE_SAMPLES]))) {
        memory_free(tile->paint);
        tile->paint = NULL;
    }
    tile->has_holes = !is_all_zero(tile->holes, sizeof tile->holes);
    find_tile_ranges(tile);
    Hash hash = {0};
    hash_bytes(&hash, tile->heights, sizeof tile->heights);
    if (tile->has_holes) hash_bytes(&hash, tile->holes, sizeof tile->holes);
    if (tile->paint) hash_bytes(&hash, tile->paint, sizeof(Paint[TILE_SAMPLES]));
    tile->digest = hash.value;
    terrain->tiles[index] = tile;
}

static void find_ranges(Terrain *terrain, int level) {
    int across = terrain_blocks_across(terrain, level), shift = level - TILE_LEVEL;
    HeightRange *ranges = memory_new((size_t)across * across, sizeof *ranges);
    for (int i = 0; i < across * across; i++) ranges[i] = NO_HEIGHTS;
    for (int z = 0; z < terrain->tiles_across; z++) {
        for (int x = 0; x < terrain->tiles_across; x++) {
            HeightRange *range = &ranges[(z >> shift) * across + (x >> shift)];
            const TerrainTile *tile = terrain->tiles[z * terrain->tiles_across + x];
            *range = heights_unite(*range, tile->ranges[tile_range_index(TILE_LEVEL, 0, 0)]);
        }
    }
    terrain->ranges[level] = ranges;
}

void terrain_finish(Terrain *terrain) {
    for (int level = TILE_LEVEL; level <= terrain->top_level; level++) find_ranges(terrain, level);
    terrain->range = terrain->ranges[terrain->top_level][0];
    Hash hash = {0};
    hash_integer(&hash, (uint64_t)terrain->cells);
    hash_number(&hash, terrain->layout.size);
    hash_vec3(&hash, terrain->layout.origin);
    for (size_t i = 0; i < tile_count(terrain); i++) {
        hash_integer(&hash, terrain->tiles[i]->digest);
        terrain->has_holes |= terrain->tiles[i]->has_holes;
        terrain->has_paint |= terrain->tiles[i]->paint != NULL;
    }
    terrain->digest = hash.value;
}

Terrain *terrain_retain(Terrain *terrain) {
    if (terrain) terrain->references++;
    return terrain;
}

void terrain_release(Terrain *terrain) {
    if (!terrain || --terrain->references) return;
    for (size_t i = 0; i < tile_count(terrain); i++) tile_release(terrain->tiles[i]);
    for (size_t i = 0; i < COUNT_OF(terrain->ranges); i++) memory_free(terrain->ranges[i]);
    memory_free((void *)terrain->tiles);
    memory_free(terrain);
}

typedef struct {
    const TerrainTile *tile;
    int offset;
    double u, v; // from 0 to 1 across the cell
} CellPoint;

static CellPoint locate(const Terrain *terrain, double x, double z) {
    int column = terrain_cell_at(terrain, x), row = terrain_cell_at(terrain, z);
    return (CellPoint){terrain_tile_of(terrain, column, row), tile_offset(column, row),
                       clamp(x / terrain->spacing - column, 0, 1),
                       clamp(z / terrain->spacing - row, 0, 1)};
}

double terrain_height(const Terrain *terrain, double x, double z) {
    CellPoint at = locate(terrain, x, z);
    const float *corners = &at.tile->heights[at.offset];
    double a = corners[0], b = corners[1], c = corners[TILE_SIDE], d = corners[TILE_SIDE + 1];
    if (at.u + at.v <= 1) return a + (b - a) * at.u + (c - a) * at.v;
    return d + (c - d) * (1 - at.u) + (b - d) * (1 - at.v);
}

Vec3 terrain_normal(const Terrain *terrain, double x, double z) {
    CellPoint at = locate(terrain, x, z);
    const float *corners = &at.tile->heights[at.offset];
    double a = corners[0], b = corners[1], c = corners[TILE_SIDE], d = corners[TILE_SIDE + 1];
    Vec3 normal = at.u + at.v <= 1 ? vec3(a - b, terrain->spacing, a - c)
                                   : vec3(c - d, terrain->spacing, b - d);
    return vec3_scale(normal, 1 / vec3_length(normal));
}

bool terrain_is_hole(const Terrain *terrain, double x, double z) {
    int column = terrain_cell_at(terrain, x), row = terrain_cell_at(terrain, z);
    return tile_has_hole(terrain_tile_of(terrain, column, row), column, row);
}

double terrain_paint(const Terrain *terrain, double x, double z, int channel) {
    CellPoint at = locate(terrain, x, z);
    if (!at.tile->paint) return 0;
    const Paint *near = &at.tile->paint[at.offset], *far = near + TILE_SIDE;
    return lerp(lerp(near[0].channels[channel], near[1].channels[channel], at.u),
                lerp(far[0].channels[channel], far[1].channels[channel], at.u), at.v) /
           255;
}

HeightRange terrain_range_in(const Terrain *terrain, double x0, double z0, double x1, double z1) {
    int left = terrain_cell_at(terrain, x0), right = terrain_cell_at(terrain, x1);
    int top = terrain_cell_at(terrain, z0), bottom = terrain_cell_at(terrain, z1);
    int level = FINEST_BLOCK_LEVEL;
    while ((right - left) >> level > 1 || (bottom - top) >> level > 1) level++;
    HeightRange range = NO_HEIGHTS;
    for (int z = top >> level; z <= bottom >> level; z++)
        for (int x = left >> level; x <= right >> level; x++)
            range = heights_unite(range, terrain_block_range(terrain, level, x, z));
    return range;
}
