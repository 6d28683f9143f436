#include "terrain/heightmap.h"

#include "base/memory.h"

#include <stdlib.h>

enum { WHITE = 65535, MASK_SIDE_LIMIT = 8192 };

static int sample_of(const uint8_t *bytes, size_t index, bool high_first) {
    return bytes[2 * index + !high_first] << 8 | bytes[2 * index + high_first];
}

// A raw file does not say its byte order. Read in the wrong one, land is mostly noise.
static bool is_high_byte_first(const uint8_t *bytes, size_t count) {
    int64_t roughness[2] = {0, 0};
    for (int order = 0; order < 2; order++)
        for (size_t i = 1; i < count; i++)
            roughness[order] += abs(sample_of(bytes, i, order) - sample_of(bytes, i - 1, order));
    // Heights that differ only in their high byte are exactly 256 times as smooth when misread.
    return roughness[1] * 2 < roughness[0] && roughness[1] * 256 != roughness[0];
}

static bool decode_raw(const uint8_t *bytes, size_t size, Image *map, Error *error) {
    size_t side = (size_t)sqrt((double)size / 2);
    if (side * side * 2 != size)
        return fail(error, "its %zu bytes are not a square of 16-bit samples", size);
    if (side > TERRAIN_SAMPLE_LIMIT)
        return fail(error, "it has %zu by %zu samples; the limit is %d", side, side,
                    TERRAIN_SAMPLE_LIMIT);
    bool high_first = is_high_byte_first(bytes, side * side);
    uint16_t *samples = memory_new(side * side, sizeof *samples);
    for (size_t i = 0; i < side * side; i++) samples[i] = (uint16_t)sample_of(bytes, i, high_first);
    *map = (Image){IMAGE_GREY16, (int)side, (int)side, samples};
    return true;
}

bool map_decode(MapKind kind, const void *bytes, size_t size, bool is_raw, Image *map,
                Error *error) {
    *map = (Image){.format = kind == MAP_PAINT ? IMAGE_RGBA8 : IMAGE_GREY16};
    if (kind != MAP_HEIGHTS) return png_decode(bytes, size, MASK_SIDE_LIMIT, map, error);
    if (!(is_raw ? decode_raw(bytes, size, map, error)
                 : png_decode(bytes, size, TERRAIN_SAMPLE_LIMIT, map, error)))
        return false;
    if (map->width == map->height && map->width >= 2) return true;
    memory_free(map->pixels);
    map->pixels = NULL;
    return fail(error, "it is %d by %d pixels; a heightmap must be square, and at least 2 by 2",
                map->width, map->height);
}

// Corner to corner, as the heights lie. What is transparent is not painted.
static Paint paint_at(const Image *map, int cells, int column, int row) {
    double x = (double)column * (map->width - 1) / cells;
    double y = (double)row * (map->height - 1) / cells, sums[PAINT_CHANNELS] = {0};
    for (int corner = 0; corner < 4; corner++) {
        int u = (int)x + (corner & 1), v = (int)y + (corner >> 1);
        double weight = (1 - fabs(x - u)) * (1 - fabs(y - v));
        if (weight <= 0) continue;
        const uint8_t *pixel = (const uint8_t *)map->pixels + ((size_t)v * map->width + u) * 4;
        for (int i = 0; i < PAINT_CHANNELS; i++) sums[i] += weight * pixel[i] * pixel[3] / 255;
    }
    return (Paint){{(uint8_t)(sums[0] + 0.5), (uint8_t)(sums[1] + 0.5), (uint8_t)(sums[2] + 0.5)}};
}

static bool is_hole_at(const Image *map, int cells, int column, int row) {
    if (column >= cells || row >= cells) return false;
    size_t x = (size_t)((column + 0.5) * map->width / cells);
    size_t y = (size_t)((row + 0.5) * map->height / cells);
    return ((const uint16_t *)map->pixels)[y * map->width + x] < WHITE / 2;
}

static TerrainTile *read_tile(const Terrain *terrain, const Image maps[MAP_KINDS], int left,
                              int top) {
    TerrainTile *tile = tile_new();
    if (maps[MAP_PAINT].pixels) tile->paint = memory_new(TILE_SAMPLES, sizeof *tile->paint);
    double black = terrain->layout.origin.y, step = terrain->layout.range / WHITE;
    for (int z = 0; z < TILE_SIDE; z++) {
        int cells = terrain->cells, row = clamp_index(top + z, cells);
        const uint16_t *samples = (uint16_t *)maps[MAP_HEIGHTS].pixels + (size_t)row * (cells + 1);
        for (int x = 0; x < TILE_SIDE; x++) {
            int column = clamp_index(left + x, cells);
            tile->heights[z * TILE_SIDE + x] = (float)(black + samples[column] * step);
            if (maps[MAP_PAINT].pixels)
                tile->paint[z * TILE_SIDE + x] = paint_at(&maps[MAP_PAINT], cells, column, row);
        }
        for (int x = 0; maps[MAP_HOLES].pixels && z < TILE_CELLS && x < TILE_CELLS; x++)
            tile->holes[z] |= (uint64_t)is_hole_at(&maps[MAP_HOLES], cells, left + x, top + z) << x;
    }
    return tile;
}

Terrain *terrain_from_maps(TerrainLayout layout, Image maps[MAP_KINDS]) {
    Image *heights = &maps[MAP_HEIGHTS];
    layout.samples = heights->width;
    Terrain *terrain = terrain_begin(layout);
    int across = terrain->tiles_across;
    for (int z = across - 1; z >= 0; z--) {
        for (int x = 0; x < across; x++)
            terrain_set_tile(terrain, z * across + x,
                             read_tile(terrain, maps, x * TILE_CELLS, z * TILE_CELLS));
        heights->height = z * TILE_CELLS + 1;
        heights->pixels = memory_resize(heights->pixels, (size_t)heights->height * heights->width,
                                        sizeof(uint16_t));
    }
    terrain_finish(terrain);
    return terrain;
}

TerrainLayout terrain_saved_layout(const Terrain *terrain) {
    TerrainLayout layout = terrain->layout;
    if (layout.range > 0 && terrain->range.low >= (float)layout.origin.y &&
        terrain->range.high <= (float)(layout.origin.y + layout.range))
        return layout;
    layout.origin.y = floor((double)terrain->range.low);
    layout.range = maximum(ceil((double)terrain->range.high) - layout.origin.y, 1);
    return layout;
}

static void write_pixel(const Terrain *terrain, const TerrainLayout *saved, MapKind kind,
                        Image *map, int x, int y) {
    size_t at = (size_t)y * map->width + x;
    if (kind == MAP_PAINT) {
        Paint paint = terrain_sample_paint(terrain, x, y);
        for (int i = 0; i < PAINT_CHANNELS; i++)
            ((uint8_t *)map->pixels)[at * 4 + i] = paint.channels[i];
        return;
    }
    double share = kind == MAP_HOLES
                       ? !tile_has_hole(terrain_tile_of(terrain, x, y), x, y)
                       : (terrain_sample(terrain, x, y) - saved->origin.y) / saved->range;
    ((uint16_t *)map->pixels)[at] = (uint16_t)(clamp(share, 0, 1) * WHITE + 0.5);
}

bool terrain_encode_map(const Terrain *terrain, MapKind kind, Bytes *file, Error *error) {
    int side = kind == MAP_HOLES ? terrain->cells : terrain->cells + 1;
    Image map = {kind == MAP_PAINT ? IMAGE_RGBA8 : IMAGE_GREY16, side, side,
                 memory_new((size_t)side * side, kind == MAP_PAINT ? 4 : 2)};
    TerrainLayout saved = terrain_saved_layout(terrain);
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++) write_pixel(terrain, &saved, kind, &map, x, y);
    bool is_encoded = png_encode(&map, file, error);
    memory_free(map.pixels);
    return is_encoded;
}
