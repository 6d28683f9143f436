#include "motion/shots/mover_grid.h"

enum { CELLS_FOR_EACH_MOVER = 128, MOST_CELLS_MARKED = 4096 };

#define SMALLEST_CELL 16.0 // metres

static void mark(MoverGrid *grid, Bounds bounds, double reach, uint8_t kind) {
    const double low[] = {bounds.low.x, bounds.low.y, bounds.low.z};
    const double high[] = {bounds.high.x, bounds.high.y, bounds.high.z};
    uint64_t first[3], last[3];
    double count = 1;
    for (int axis = 0; axis < 3; axis++) {
        first[axis] = mover_grid_step(grid, low[axis] - reach);
        last[axis] = mover_grid_step(grid, high[axis] + reach);
        count *= (double)(last[axis] - first[axis] + 1);
    }
    if (count > MOST_CELLS_MARKED) {
        grid->everywhere |= kind;
        return;
    }
    for (uint64_t x = first[0]; x <= last[0]; x++)
        for (uint64_t y = first[1]; y <= last[1]; y++)
            for (uint64_t z = first[2]; z <= last[2]; z++) *mover_grid_cell(grid, x, y, z) |= kind;
}

void mover_grid_fill(MoverGrid *grid, World *world, double reach) {
    const IndexList *moved = &world_movers(world)->moved;
    size_t cells = 1;
    while (cells < CELLS_FOR_EACH_MOVER * moved->count) cells *= 2;
    LIST_RESIZE(grid->cells, cells);
    memset(grid->cells.at, 0, cells);
    grid->cells_per_metre = 1 / maximum(SMALLEST_CELL, 2 * reach);
    grid->everywhere = 0;
    for (size_t i = 0; i < moved->count; i++) {
        const Collider *collider = &world->slots[moved->at[i]];
        if (collider->body || !collider->trigger)
            mark(grid, world_reach_of(world, collider), reach,
                 collider->body ? NEAR_FOLLOWER : NEAR_MOVED);
    }
}
