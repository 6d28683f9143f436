#include "physics/terrain_triangles.h"

typedef struct {
    const Terrain *terrain;
    CellRect cells;
    Vec3 near;
    const TriangleVisitor *visitor;
} Walk;

static int larger(int a, int b) {
    return a > b ? a : b;
}

static int smaller(int a, int b) {
    return a < b ? a : b;
}

static void visit_cells(const Walk *walk, CellRect cells) {
    const TerrainTile *tile = terrain_tile_of(walk->terrain, cells.left, cells.top);
    for (int row = cells.top; row <= cells.bottom; row++) {
        for (int column = cells.left; column <= cells.right; column++) {
            if (tile_has_hole(tile, column, row)) continue;
            Triangle pair[2];
            cell_triangles(walk->terrain, &tile->heights[tile_offset(column, row)], column, row,
                           pair);
            Bounds bounds = bounds_include((Bounds){pair[0].a, pair[0].a}, pair[0].b);
            bounds = bounds_include(bounds_include(bounds, pair[0].c), pair[1].c);
            if (!walk->visitor->wants(walk->visitor->context, bounds)) continue;
            walk->visitor->visit(walk->visitor->context, &pair[0]);
            walk->visitor->visit(walk->visitor->context, &pair[1]);
        }
    }
}

static void visit_block(const Walk *walk, int level, int x, int z) {
    CellRect cells = {larger(x << level, walk->cells.left), larger(z << level, walk->cells.top),
                      smaller(((x + 1) << level) - 1, walk->cells.right),
                      smaller(((z + 1) << level) - 1, walk->cells.bottom)};
    if (cells.left > cells.right || cells.top > cells.bottom) return;
    Bounds bounds = terrain_block_bounds(walk->terrain, level, x, z);
    if (!walk->visitor->wants(walk->visitor->context, bounds)) return;
    if (level <= FINEST_BLOCK_LEVEL) {
        visit_cells(walk, cells);
        return;
    }
    Vec3 middle = bounds_centre(bounds);
    int nearest = (walk->near.x > middle.x) | (walk->near.z > middle.z) << 1;
    for (int i = 0; i < 4; i++)
        visit_block(walk, level - 1, 2 * x + ((i ^ nearest) & 1), 2 * z + ((i ^ nearest) >> 1));
}

void terrain_visit_surface(const Terrain *terrain, CellRect cells, Vec3 near,
                           const TriangleVisitor *visitor) {
    visit_block(&(Walk){terrain, cells, near, visitor}, terrain->top_level, 0, 0);
}

static Vec3 sample_point(const Terrain *terrain, int column, int row) {
    return vec3(column * terrain->spacing, terrain_sample(terrain, column, row),
                row * terrain->spacing);
}

void terrain_visit_wall(const Terrain *terrain, CellRect cells, RectSide side, bool base,
                        const TriangleVisitor *visitor) {
    bool along_z = side <= SIDE_RIGHT;
    int line = (int[]){cells.left, cells.right + 1, cells.top, cells.bottom + 1}[side];
    double floor_y = terrain_base(terrain);
    Vec3 hub = {(cells.left + cells.right + 1) * terrain->spacing / 2, floor_y,
                (cells.top + cells.bottom + 1) * terrain->spacing / 2};
    // Every side is walked the same way round, so that the triangles face outward.
    int flip = side == SIDE_LEFT || side == SIDE_BOTTOM;
    for (int i = along_z ? cells.top : cells.left; i <= (along_z ? cells.bottom : cells.right);
         i++) {
        int from = i + flip, to = i + !flip;
        Vec3 a = along_z ? sample_point(terrain, line, from) : sample_point(terrain, from, line);
        Vec3 b = along_z ? sample_point(terrain, line, to) : sample_point(terrain, to, line);
        Vec3 under_a = {a.x, floor_y, a.z}, under_b = {b.x, floor_y, b.z};
        visitor->visit(visitor->context, &(Triangle){a, b, under_a});
        visitor->visit(visitor->context, &(Triangle){b, under_b, under_a});
        if (base) visitor->visit(visitor->context, &(Triangle){under_a, under_b, hub});
    }
}
