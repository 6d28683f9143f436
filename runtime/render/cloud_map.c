#include "render/cloud_map.h"

#include "base/hash.h"
#include "base/memory.h"

enum { SIZE = CLOUD_MAP_SIZE, TEXELS = SIZE * SIZE };

static int wrapped(int x, int y) {
    return (y & (SIZE - 1)) * SIZE + (x & (SIZE - 1));
}

static double value_noise(int x, int y, int cells) {
    double u = (double)x * cells / SIZE, v = (double)y * cells / SIZE, corners[4];
    for (int i = 0; i < 4; i++) {
        uint64_t corner = ((int)u + (i & 1)) % cells + ((int)v + (i >> 1)) % cells * SIZE;
        uint64_t stream = corner * SIZE + cells;
        corners[i] = random_unit(&stream);
    }
    u = smoothstep(u - floor(u));
    return lerp(lerp(corners[0], corners[1], u), lerp(corners[2], corners[3], u),
                smoothstep(v - floor(v)));
}

// Raises a dome at a random place in each cell of a grid; where they overlap, the higher shows.
static void add_domes(float *heights, int cells, double height, uint64_t *stream) {
    float *layer = memory_new(TEXELS, sizeof *layer);
    double cell = (double)SIZE / cells;
    for (int i = 0; i < cells * cells; i++) {
        int column = i % cells, row = i / cells;
        double x = (column + random_unit(stream)) * cell, y = (row + random_unit(stream)) * cell;
        double size = random_between(stream, 0.55, 1), radius = cell * size * 0.95;
        for (int v = (int)(y - radius); v <= y + radius; v++)
            for (int u = (int)(x - radius); u <= x + radius; u++) {
                double away = ((u - x) * (u - x) + (v - y) * (v - y)) / (radius * radius);
                layer[wrapped(u, v)] = maximum(layer[wrapped(u, v)], (1 - away) * size);
            }
    }
    for (int i = 0; i < TEXELS; i++) heights[i] += layer[i] * height;
    memory_free(layer);
}

static uint8_t to_byte(double value) {
    return (uint8_t)(clamp(value, 0, 1) * 255 + 0.5);
}

uint8_t *cloud_map_new(void) {
    float *heights = memory_new(TEXELS, sizeof *heights);
    uint64_t stream = 7;
    add_domes(heights, 5, 0.58, &stream);
    add_domes(heights, 13, 0.3, &stream);
    add_domes(heights, 31, 0.13, &stream);
    add_domes(heights, 67, 0.04, &stream);

    uint8_t *texels = memory_new(TEXELS, 4);
    for (int i = 0; i < TEXELS; i++) {
        int x = i % SIZE, y = i / SIZE;
        double along_x = 0, along_y = 0;
        for (int side = -1; side <= 1; side++) {
            along_x += heights[wrapped(x + 1, y + side)] - heights[wrapped(x - 1, y + side)];
            along_y += heights[wrapped(x + side, y + 1)] - heights[wrapped(x + side, y - 1)];
        }
        texels[i * 4] = to_byte(0.5 + along_x * 2);
        texels[i * 4 + 1] = to_byte(0.5 + along_y * 2);
        texels[i * 4 + 2] = to_byte(heights[i]);
        texels[i * 4 + 3] = to_byte(0.5 * value_noise(x, y, 6) + 0.27 * value_noise(x, y, 14) +
                                    0.15 * value_noise(x, y, 37) + 0.08 * value_noise(x, y, 83));
    }
    memory_free(heights);
    return texels;
}
