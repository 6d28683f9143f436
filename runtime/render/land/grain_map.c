#include "render/land/grain_map.h"

#include "base/hash.h"
#include "base/memory.h"

enum { SIZE = GRAIN_MAP_SIZE, TEXELS = SIZE * SIZE, CELLS = 14 };

static int wrapped(int x, int y) {
    return (y & (SIZE - 1)) * SIZE + (x & (SIZE - 1));
}

// Waves with a whole number of crests each way repeat, and many of them show no grid.
static void add_wave(float *heights, int across, int down, double amplitude, double phase) {
    float sines[SIZE];
    for (int i = 0; i < SIZE; i++) sines[i] = (float)(amplitude * sin(2 * PI * i / SIZE + phase));
    for (int i = 0; i < TEXELS; i++)
        heights[i] += sines[(i % SIZE * across + i / SIZE * down) & (SIZE - 1)];
}

// The value of the nearest of some points, one in each cell of a grid.
static double cell_value(int x, int y) {
    double least = INFINITY, value = 0, u = (double)x * CELLS / SIZE, v = (double)y * CELLS / SIZE;
    for (int i = 0; i < 9; i++) {
        int column = (int)u + i % 3 - 1, row = (int)v + i / 3 - 1;
        uint64_t stream = hash_mix((row + CELLS) % CELLS * CELLS + (column + CELLS) % CELLS);
        double dx = column + random_unit(&stream) - u, dy = row + random_unit(&stream) - v;
        if (dx * dx + dy * dy >= least) continue;
        least = dx * dx + dy * dy;
        value = random_unit(&stream);
    }
    return value;
}

static uint8_t to_byte(double value) {
    return (uint8_t)(clamp(value, 0, 1) * 255 + 0.5);
}

uint8_t *grain_map_new(void) {
    float *heights = memory_new(TEXELS, sizeof *heights);
    uint64_t stream = 3;
    for (int i = 0; i < 160; i++) {
        double crests = 2.5 * pow(18, random_unit(&stream)), angle = i * 2.399963;
        add_wave(heights, (int)lround(crests * cos(angle)), (int)lround(crests * sin(angle)),
                 0.125 / crests, random_unit(&stream) * 2 * PI);
    }
    uint8_t *texels = memory_new(TEXELS, 4);
    for (int i = 0; i < TEXELS; i++) {
        int x = i % SIZE, y = i / SIZE;
        texels[i * 4] =
            to_byte(0.5 + 4 * (heights[wrapped(x + 1, y)] - heights[wrapped(x - 1, y)]));
        texels[i * 4 + 1] =
            to_byte(0.5 + 4 * (heights[wrapped(x, y + 1)] - heights[wrapped(x, y - 1)]));
        texels[i * 4 + 2] = to_byte(0.5 + heights[i]);
        texels[i * 4 + 3] = to_byte(cell_value(x, y));
    }
    memory_free(heights);
    return texels;
}
