// A coarse map of where moving colliders are. Most shots are nowhere near one, and learn that from
// one byte. Far-apart cells share a byte, so it may give a false alarm but never misses.
#pragma once

#include "physics/world.h"

enum { NEAR_FOLLOWER = 1, NEAR_MOVED = 2 };

typedef struct {
    LIST(uint8_t) cells; // a power of two of them
    double cells_per_metre;
    uint8_t everywhere; // for colliders that are too large to map
} MoverGrid;

// Marks every point within `reach` of a moving collider.
void mover_grid_fill(MoverGrid *grid, World *world, double reach);

// The offset makes every coordinate positive, so that the cast rounds down.
static inline uint64_t mover_grid_step(const MoverGrid *grid, double coordinate) {
    return (uint64_t)(int64_t)(coordinate * grid->cells_per_metre + 0x1p40);
}

static inline uint8_t *mover_grid_cell(const MoverGrid *grid, uint64_t x, uint64_t y, uint64_t z) {
    uint64_t key = x * 0xd1b54a32d192ed03u + y * 0xaef17502108ef2d9u + z * 0xdb4f0b9175ae2165u;
    return &grid->cells.at[key >> 40 & (grid->cells.count - 1)];
}

static inline unsigned mover_grid_at(const MoverGrid *grid, Vec3 point) {
    return grid->everywhere |
           *mover_grid_cell(grid, mover_grid_step(grid, point.x), mover_grid_step(grid, point.y),
                            mover_grid_step(grid, point.z));
}
