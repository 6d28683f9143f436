#include "workloads.h"

#include "base/hash.h"

static void add_obstacle(Outlines *shapes, uint64_t *stream, int kind, double half_side) {
    double x = random_between(stream, -half_side, half_side);
    double y = random_between(stream, -half_side, half_side);
    double turn = random_between(stream, 0, 2 * PI);
    double radius = random_between(stream, 1, 6), other = random_between(stream, 1, 6);
    int count = (int[]){4, 32, 10}[kind];
    for (int i = 0; i < count; i++) {
        double angle = 2 * PI * i / count, reach = radius;
        if (kind == 0) angle = atan2(i < 2 ? other : -other, i % 3 ? -radius : radius);
        if (kind == 0) reach = hypot(radius, other);
        if (kind == 2) reach = (radius + 1) * (i % 2 ? 0.45 : 1);
        outlines_add_point(shapes, x + reach * cos(turn + angle), y + reach * sin(turn + angle));
    }
    outlines_close_ring(shapes, false);
}

void make_level(Outlines *shapes, int count) {
    uint64_t stream = 1;
    for (int i = 0; i < count; i++) add_obstacle(shapes, &stream, i % 3, 7 * sqrt(count));
}

// Smooth, within ±1, and closing on itself after `cells`.
static double noise(uint64_t cells, double share) {
    uint64_t cell = (uint64_t)(share * cells);
    uint64_t from = hash_mix(cells) + cell, to = hash_mix(cells) + (cell + 1) % cells;
    return lerp(random_between(&from, -1, 1), random_between(&to, -1, 1),
                smoothstep(share * cells - cell));
}

void make_coast(Outlines *shapes, int size) {
    int points = 20000 * size;
    for (int i = 0; i < points; i++) {
        double share = (double)i / points, radius = 500.0 * size;
        for (int octave = 0; octave < 10; octave++)
            radius += 50.0 / (1 << octave) * noise((uint64_t)size * 16 << octave, share);
        outlines_add_point(shapes, radius * cos(2 * PI * share), radius * sin(2 * PI * share));
    }
    outlines_close_ring(shapes, false);
}
