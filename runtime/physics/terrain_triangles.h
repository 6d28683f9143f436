// A terrain's triangles, made as they are needed. Without holes it is a solid, closed by a wall on
// each side and a flat base. With holes it is only its surface.
#pragma once

#include "physics/triangle.h"
#include "terrain/terrain.h"

typedef struct {
    int left, top, right, bottom; // the first and last columns and rows
} CellRect;

typedef struct {
    bool (*wants)(void *context, Bounds bounds); // false skips all that is within them
    void (*visit)(void *context, const Triangle *triangle);
    void *context;
} TriangleVisitor;

typedef enum { SIDE_LEFT, SIDE_RIGHT, SIDE_TOP, SIDE_BOTTOM, SIDE_COUNT } RectSide;

static inline Bounds terrain_bounds(const Terrain *terrain) {
    return (Bounds){{0, terrain_base(terrain), 0},
                    {terrain->layout.size, terrain->range.high, terrain->layout.size}};
}

static inline CellRect terrain_all_cells(const Terrain *terrain) {
    return (CellRect){0, 0, terrain->cells - 1, terrain->cells - 1};
}

static inline CellRect terrain_cells_under(const Terrain *terrain, Bounds bounds) {
    return (CellRect){
        terrain_cell_at(terrain, bounds.low.x), terrain_cell_at(terrain, bounds.low.z),
        terrain_cell_at(terrain, bounds.high.x), terrain_cell_at(terrain, bounds.high.z)};
}

static inline Bounds terrain_block_bounds(const Terrain *terrain, int level, int x, int z) {
    HeightRange range = terrain_block_range(terrain, level, x, z);
    double width = terrain->spacing * (1 << level);
    return (Bounds){{x * width, range.low, z * width},
                    {(x + 1) * width, range.high, (z + 1) * width}};
}

// `corners` points into the cell's tile, as tile_offset says.
static inline void cell_triangles(const Terrain *terrain, const float *corners, int column, int row,
                                  Triangle pair[2]) {
    double x0 = column * terrain->spacing, x1 = (column + 1) * terrain->spacing;
    double z0 = row * terrain->spacing, z1 = (row + 1) * terrain->spacing;
    Vec3 right = {x1, corners[1], z0}, below = {x0, corners[TILE_SIDE], z1};
    pair[0] = (Triangle){{x0, corners[0], z0}, below, right};
    pair[1] = (Triangle){right, below, {x1, corners[TILE_SIDE + 1], z1}};
}

// Roughly from the nearest to `near` outward.
void terrain_visit_surface(const Terrain *terrain, CellRect cells, Vec3 near,
                           const TriangleVisitor *visitor);
// The wall under one side of `cells`. With `base`, each piece is also joined to the base's middle.
void terrain_visit_wall(const Terrain *terrain, CellRect cells, RectSide side, bool base,
                        const TriangleVisitor *visitor);
